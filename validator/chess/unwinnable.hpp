#pragma once

#include "chess/rules.hpp"

namespace pgnlint::chess {

/// How a line of play ends without a win for the side in question.
enum class DeadEnd : std::uint8_t { loss, draw, no_material, no_check, no_mate, repetition };

/// Why no series of legal moves lets a side win (FIDE Laws 5.1.2 and 6.9).
struct Unwinnable {
  Flags<DeadEnd> dead_ends{};  // Every line comes to one of these.
  std::uint32_t plies = 0;     // In which it does so at the latest. 0 if the position itself is one.
};

/// Nothing unless it is proved. The work is bounded by a count of positions.
std::optional<Unwinnable> prove_unwinnable(const Rules& rules, const Position& position, Color side);

}  // namespace pgnlint::chess
