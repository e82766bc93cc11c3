#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "lint/settings.hpp"

namespace pgnlint::lint {

/// Walks a game's tokens over its positions, variations too, and fills in its plies.
/// Without a start position it only reads them.
void replay_movetext(Game& game, const Settings& settings, Reporter& reporter);

}  // namespace pgnlint::lint
