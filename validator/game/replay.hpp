#pragma once

#include "game/game.hpp"
#include "game/options.hpp"

namespace pgnlint::game {

/// Walks a game's tokens over its positions, variations too, and fills in its plies and facts.
/// Without a start position it only reads them.
void replay_movetext(Game& game, const ReplayOptions& options);

}  // namespace pgnlint::game
