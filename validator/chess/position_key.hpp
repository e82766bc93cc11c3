#pragma once

#include <compare>

#include "chess/rules.hpp"

namespace pgnlint::chess {

/// Equal for positions that are "the same" in the FIDE Laws, 9.2.3. 128 bits make a chance match unlikely even
/// among all the positions of a database.
struct PositionKey {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
  auto operator<=>(const PositionKey&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

PositionKey key_of(const Rules& rules, const Position& position);

}  // namespace pgnlint::chess
