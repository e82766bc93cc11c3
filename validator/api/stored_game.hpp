#pragma once

#include <string>

#include "api/internals.hpp"

namespace pgnlint {

/// All of a game, also what the export format evens out: the order of its tags, and the line ends of its comments.
struct StoredGame {
  std::string text;
  tree::GameTree::Tags tags;
  CommentHabits habits;

  static StoredGame of(const GameTree& game);
  /// Throws `std::invalid_argument` if the text is no game.
  GameTree restored() const;
};

/// In the export format. Throws `std::invalid_argument` with the first error that `check` would find in it, such as a
/// result that its last move denies.
std::string valid_pgn_of(const GameTree& game);

}  // namespace pgnlint
