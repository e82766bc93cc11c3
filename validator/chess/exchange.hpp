#pragma once

#include "chess/position.hpp"

namespace pgnlint::chess {

/// The pawns' worth that the mover gains if both sides go on capturing on the move's square while it pays.
/// Pins and checks are ignored.
int exchange_gain(const Position& position, Move move);

/// The most that any capture gains in that way, or 0.
int best_exchange_gain(const Position& position);

}  // namespace pgnlint::chess
