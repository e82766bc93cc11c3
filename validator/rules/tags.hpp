#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"

namespace pgnlint::lint {

RuleList tag_rules();

void check_tags(const Game& game, Reporter& reporter);

}  // namespace pgnlint::lint
