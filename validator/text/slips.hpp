#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string_view>

namespace pgnlint::text {

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than `most`.
/// A slip adds, drops or changes a letter, or swaps two. Counts up to `most` + 1, which must be small.
template <typename Same = std::equal_to<>>
std::size_t slips_between(std::string_view one, std::string_view other, std::size_t most, Same is_same = {}) {
  const auto [end, other_end] = std::mismatch(one.begin(), one.end(), other.begin(), other.end(), is_same);
  one = {end, one.end()};
  other = {other_end, other.end()};
  const std::size_t surplus = std::max(one.size(), other.size()) - std::min(one.size(), other.size());
  if (one.empty() || other.empty() || surplus > most) return std::min(surplus, most + 1);
  std::size_t least = most + 1;
  const auto skip = [&](std::size_t of_one, std::size_t of_other) {
    if (least > 1) least = 1 + slips_between(one.substr(of_one), other.substr(of_other), least - 2, is_same);
  };
  skip(1, 1);
  skip(1, 0);
  skip(0, 1);
  if (one.size() > 1 && other.size() > 1 && is_same(one[0], other[1]) && is_same(one[1], other[0])) skip(2, 2);
  return least;
}
// NOLINTEND(misc-no-recursion)

}  // namespace pgnlint::text
