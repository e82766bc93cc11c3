#pragma once

#include <compare>
#include <string_view>

namespace pgnlint::text {

/// Digits, with perhaps a sign and a point.
bool is_number(std::string_view text);

/// Two numbers compare as numbers, of any length. Other text compares byte by byte, but for each run of digits, which
/// counts as one number. `written` is in no order with `bound` if it is empty, if a `?` stands where they first differ,
/// or if only `bound` starts with a digit.
std::partial_ordering compare_naturally(std::string_view written, std::string_view bound);

}  // namespace pgnlint::text
