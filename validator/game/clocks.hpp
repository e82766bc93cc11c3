#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pgnlint::game {

/// The mover's time left: `[%clk 0:24:55.5]` as "1495.5". Also reads the `tl=` of TCEC and fastchess.
std::optional<std::string> clock_seconds(std::string_view comment);

}  // namespace pgnlint::game
