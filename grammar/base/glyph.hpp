#pragma once

#include <optional>
#include <string_view>

namespace pgnlint {
inline namespace base {

/// The number of the NAG that `$14`, `!?` or `+=` stands for. Nothing for a draw offer, which has none.
std::optional<unsigned> nag_of(std::string_view annotation);

/// The length of the longest evaluation glyph that the text starts with, or 0.
std::size_t glyph_length(std::string_view text);

}  // namespace base
}  // namespace pgnlint
