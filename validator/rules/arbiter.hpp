#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList arbiter_rules();

/// For a game whose whole main line was replayed.
void check_as_arbiter(const Game& game, Reporter& reporter);
/// Whether that check says already that the game is drawn.
bool arbiter_finds_draw(const Game& game, const findings::RuleSet& rules);

}  // namespace pgnlint::rules
