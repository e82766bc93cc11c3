#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList adjudication_rules();

/// For a game whose whole main line was replayed.
void check_adjudication(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
