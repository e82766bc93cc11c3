#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "text/decimal.hpp"

namespace pgnlint::annotations {

enum class Speed : std::uint8_t { ultrabullet, bullet, blitz, rapid, classical, correspondence };
inline constexpr std::array<std::string_view, 6> speed_names{"ultrabullet", "bullet",    "blitz",
                                                             "rapid",       "classical", "correspondence"};

/// The first period of a `TimeControl` tag, as far as it can be told.
struct TimeControl {
  std::optional<text::Decimal> base_seconds{};
  std::optional<text::Decimal> increment_seconds{};
  std::optional<Speed> speed{};
};

TimeControl read_time_control(std::string_view value);

struct Period {
  std::int64_t moves = 0;  // 0 for all that are left.
  text::Decimal base_seconds{};
  text::Decimal increment_seconds{};
};

/// Empty unless all of them can be read.
std::vector<Period> read_periods(std::string_view value);

}  // namespace pgnlint::annotations
