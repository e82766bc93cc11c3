#pragma once

#include <optional>
#include <string_view>

#include "text/decimal.hpp"

namespace pgnlint::annotations {

/// `1:24:55.5`, `24:55` or `55`. Nothing for any other text, such as 75 seconds after a colon.
std::optional<text::Decimal> seconds_in(std::string_view time);

/// The mover's time left: `[%clk 0:24:55.5]` is 1495.5. Also reads the `tl=` of TCEC and fastchess.
std::optional<text::Decimal> clock_seconds(std::string_view comment);

}  // namespace pgnlint::annotations
