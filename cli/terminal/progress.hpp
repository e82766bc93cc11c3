#pragma once

#include <chrono>

#include "terminal/console.hpp"

namespace pgnlint::cli::terminal {

/// `total` is unknown for a pipe. The line fits in `width`.
std::string progress_line(std::uint64_t bytes, std::optional<std::uint64_t> total, std::uint64_t games, double seconds,
                          unsigned width);

/// A progress bar, shown on a terminal once a run has passed a second.
class Progress {
 public:
  Progress(Console& console, std::optional<std::uint64_t> total) : console_(console), total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { console_.clear_status(); }

  void update(std::uint64_t bytes, std::uint64_t games);

 private:
  using Clock = std::chrono::steady_clock;

  Console& console_;
  std::optional<std::uint64_t> total_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_update_ = start_ + std::chrono::seconds(1);
};

}  // namespace pgnlint::cli::terminal
