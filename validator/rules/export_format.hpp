#pragma once

#include "replay/game.hpp"
#include "rules/reporter.hpp"

namespace pgnlint::lint {

RuleList export_rules();

void check_export_format(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
