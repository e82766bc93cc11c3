#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"
#include "text/edits.hpp"

// An electronic board is told of the result by the kings in the center: both on light squares for a win by White, both
// on dark ones for a win by Black, and one on each for a draw. It may record that as moves.
namespace pgnlint::game {

struct ResultSignal {
  std::vector<std::size_t> tokens;  // The main line's last move, or its last two.
  Result result;
  bool has_both_kings;  // They then touch, so those moves were not played.
  bool ends_with_capture;
};

bool is_in_center(Square square);

bool may_come_from_board(const Game& game);

/// Nothing unless the last moves fit the game's result, and it may come from such a board.
std::optional<ResultSignal> result_signal_of(const Game& game);

/// The same, if the replay has refused this token as one of its moves.
std::optional<ResultSignal> result_signal_at(const Game& game, std::size_t token);

/// They take out its moves, with their numbers and clock times. None if it captures, or a person has marked it or given
/// it a variation.
text::Edits removal_of(const Game& game, const ResultSignal& signal);

}  // namespace pgnlint::game
