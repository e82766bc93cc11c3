#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"

namespace pgnlint::lint {

RuleList result_rules();

/// Also settles `game.result`.
void check_result(Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
