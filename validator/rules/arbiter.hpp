#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"

namespace pgnlint::lint {

RuleList arbiter_rules();

/// For a game whose whole main line was replayed.
void check_as_arbiter(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
