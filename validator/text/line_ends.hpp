#pragma once

#include <cstdint>
#include <string_view>

namespace pgnlint::text {

/// Counts each LF, CRLF and lone CR. A CR at the very end counts as lone.
std::uint64_t count_line_ends(std::string_view text);

/// The same without vector instructions.
std::uint64_t count_line_ends_plainly(std::string_view text);

}  // namespace pgnlint::text
