#pragma once

#include "output/system.hpp"

namespace pgnlint::cli::terminal {

enum class ColorChoice : std::uint8_t { automatic, always, never };

/// Standard error, whose last line may be a status that each message first clears away.
class Console {
 public:
  explicit Console(ColorChoice color = ColorChoice::automatic) : color_(color) {}
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_status(); }

  void write(std::string_view text);
  void error(std::string_view message);

  std::optional<unsigned> terminal_width() const;
  void show_status(std::string_view line);
  void clear_status();

  bool uses_color(bool is_terminal) const;
  bool uses_color() const { return uses_color(output::terminal_width(file_).has_value()); }

 private:
  void send(std::string_view text) const noexcept;

  input::File file_ = output::standard_error();
  ColorChoice color_;
  bool shows_status_ = false;
};

}  // namespace pgnlint::cli::terminal
