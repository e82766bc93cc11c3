#pragma once

#include "replay/game.hpp"
#include "rules/reporter.hpp"

namespace pgnlint::lint {

RuleList tag_rules();

void check_tags(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
