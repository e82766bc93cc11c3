#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"

namespace pgnlint::lint {

RuleList export_rules();

void check_export_format(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
