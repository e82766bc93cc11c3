#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList fen_rules();

/// For a game that has a FEN.
void check_fen(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
