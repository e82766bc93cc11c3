#pragma once

#include "replay/game.hpp"
#include "rules/reporter.hpp"

namespace pgnlint::lint {

RuleList arbiter_rules();

/// For a game whose whole main line was replayed.
void check_as_arbiter(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
