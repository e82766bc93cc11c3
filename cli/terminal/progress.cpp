#include "terminal/progress.hpp"

#include <algorithm>
#include <cmath>

#include "text/phrase.hpp"

namespace pgnlint::cli::terminal {
namespace {

using text::phrase;

std::string size_in_words(double bytes) {
  return bytes < 1e9 ? phrase("{:.0f} MB", bytes / 1e6) : phrase("{:.1f} GB", bytes / 1e9);
}

}  // namespace

std::string progress_line(std::uint64_t bytes, std::optional<std::uint64_t> total, std::uint64_t games, double seconds,
                          unsigned width) {
  constexpr std::size_t bar_width = 14;
  const auto done = static_cast<double>(bytes);
  std::string line = phrase("{}, {}/s", text::counted(games, "game"), size_in_words(done / seconds));
  if (total && bytes > 0) {
    const double all = std::max(static_cast<double>(*total), done);
    const auto left = std::llround(seconds * (all - done) / done);
    std::string bar(static_cast<std::size_t>(bar_width * done / all), '=');
    bar.resize(bar_width, ' ');
    line = phrase("[{}] {} of {}, {}, {}:{:02} left", bar, size_in_words(done), size_in_words(all), line, left / 60,
                  left % 60);
  } else {
    line = phrase("{}, {}", size_in_words(done), line);
  }
  return line.substr(0, width - 1);
}

void Progress::update(std::uint64_t bytes, std::uint64_t games) {
  const Clock::time_point now = Clock::now();
  if (now < next_update_) return;
  next_update_ = now + std::chrono::milliseconds(100);
  if (const auto width = console_.terminal_width()) {
    console_.show_status(
        progress_line(bytes, total_, games, std::chrono::duration<double>(now - start_).count(), *width));
  }
}

}  // namespace pgnlint::cli::terminal
