#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList setup_rules();

/// Judges a game's `Variant`, `FEN` and `SetUp` tags.
void check_setup(const Game& game, Reporter& reporter);

/// Judges the FEN that the game has, wherever it stands, and whether it fits the variant.
void check_written_fen(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
