#pragma once

#include "replay/game.hpp"
#include "replay/settings.hpp"
#include "rules/reporter.hpp"

namespace pgnlint::lint {

/// Walks a game's tokens over its positions, variations too, and fills in its plies.
/// Without a start position it only reads them.
void replay_movetext(Game& game, const Settings& settings, Reporter& reporter);

}  // namespace pgnlint::lint
