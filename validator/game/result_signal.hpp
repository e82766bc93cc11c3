#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"

// An electronic board is told of the result by the kings in the center: both on light squares for a win by White, both
// on dark ones for a win by Black, and one on each for a draw. It may record that as moves.
namespace pgnlint::game {

struct ResultSignal {
  std::vector<std::size_t> tokens;  // The main line's last move, or its last two.
  Result result;
  bool has_both_kings;  // They then touch, so those moves were not played.
};

bool is_in_center(Square square);

bool may_come_from_board(const Game& game);

/// Nothing unless the last moves fit the game's result, and it may come from such a board.
std::optional<ResultSignal> result_signal_of(const Game& game);

/// The same, if the replay has refused this token as one of its moves.
std::optional<ResultSignal> result_signal_at(const Game& game, std::size_t token);

}  // namespace pgnlint::game
