#pragma once

#include "tree/game_tree.hpp"

namespace pgnlint::tree {

/// For a valid game.
GameTree build_tree(const game::Game& game);

}  // namespace pgnlint::tree
