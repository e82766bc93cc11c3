#pragma once

#include "chess/san.hpp"

// How unlikely a slip or a move is. Costs are roughly negative natural logarithms of probabilities, so they add up.
namespace pgnlint::repair::cost {

inline constexpr double written_twice = 3.0;
inline constexpr double swapped = 6.0;
inline constexpr double pairs_swapped = 9.0;
inline constexpr double left_out = 8.0;
inline constexpr double never_played = 9.0;
inline constexpr double pair_left_out = 14.0;
/// A move that is nothing like what was written.
inline constexpr double any_other_move = 12.0;

/// Of writing `written` for the move that SAN spells `played`, marks aside.
double of_slip(const San& written, const San& played);

/// Of the ways in which a move's `x`, `+` and origin differ from the standard's.
double of_marks(const San& written, const San& standard);

/// Of a player choosing this move: few leave material hanging, or pass it by.
double of_choice(const chess::Position& position, chess::Move move);

}  // namespace pgnlint::repair::cost
