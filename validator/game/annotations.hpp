#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"

namespace pgnlint::game {

/// What stands after a move, and before the next move of its line.
struct Annotations {
  std::string comment{};      // In UTF-8. Several are joined by a space.
  bool is_converted = false;  // The file has the comment in another encoding.
  std::vector<unsigned> nags{};
};

/// Without a ply: those before the game's first move. The memory of `found` is used again.
void read_annotations(const Game& game, const Ply* ply, Annotations& found);

}  // namespace pgnlint::game
