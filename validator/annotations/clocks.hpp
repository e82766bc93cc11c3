#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "annotations/commands.hpp"
#include "reader/section.hpp"
#include "text/decimal.hpp"

namespace pgnlint::annotations {

/// `1:24:55.5`, `24:55` or `55`. False for any other text, such as 75 seconds after a colon.
bool is_time(std::string_view text);

/// The first `[%clk]`, or Lichess's `[%clkc]`, which counts centiseconds.
std::optional<Command> find_clock(std::string_view comment);

/// Reads the clocks of one game. `1:30` is 90 seconds to some programs, and an hour and a half to Lichess, so the time
/// control and the other clocks must tell.
class ClockReader {
 public:
  ClockReader(const reader::Section& section, std::string_view time_control, std::uint32_t first_move = 1)
      : section_(section), time_control_(time_control), first_move_(first_move) {}

  /// What the first of two numbers counts.
  enum class Unit : std::uint8_t { unknown, minutes, hours };
  Unit unit_of_short_clocks() const;

  /// The mover's time left: `[%clk 0:24:55.5]` is 1495.5. Also reads the `tl=` of TCEC and fastchess.
  std::optional<text::Decimal> seconds_left(std::string_view comment) {
    return seconds_left(comment, [this] { return unit_ ? *unit_ : unit_.emplace(unit_of_short_clocks()); });
  }
  /// The same without the game's text. `unit` is asked only for a short clock.
  static std::optional<text::Decimal> seconds_left(std::string_view comment, const std::function<Unit()>& unit);

 private:
  const reader::Section& section_;
  std::string_view time_control_;
  std::uint32_t first_move_;  // Its number.
  std::optional<Unit> unit_;
};

}  // namespace pgnlint::annotations
