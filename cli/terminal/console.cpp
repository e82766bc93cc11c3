#include "terminal/console.hpp"

#include "os/os.hpp"
#include "text/escape.hpp"

namespace pgnlint::cli::terminal {
namespace {

constexpr const char* erase_line = "\r\x1B[K";

bool is_dumb_terminal() { return os::environment("TERM") == "dumb"; }

}  // namespace

void Console::send(std::string_view text) const noexcept {
  try {
    file_.write(text);
  } catch (const std::exception&) {  // There is nowhere left to tell of it, and the results still count.
  }
}

void Console::write(std::string_view text) {
  if (text.empty()) return;
  clear_status();
  send(text);
}

void Console::error(std::string_view message) { write("pgnlint: " + text::shown(message) + '\n'); }

std::optional<unsigned> Console::terminal_width() const {
  return is_dumb_terminal() ? std::nullopt : output::terminal_width(file_);
}

void Console::show_status(std::string_view line) {
  os::set_farewell(erase_line);
  shows_status_ = true;
  send(std::string("\r").append(line).append("\x1B[K"));
}

void Console::clear_status() {
  if (!shows_status_) return;
  send(erase_line);
  shows_status_ = false;
  os::set_farewell(nullptr);
}

bool Console::uses_color(bool is_terminal) const {
  if (color_ != ColorChoice::automatic) return color_ == ColorChoice::always;
  return os::environment("NO_COLOR").empty() && is_terminal && !is_dumb_terminal();
}

}  // namespace pgnlint::cli::terminal
