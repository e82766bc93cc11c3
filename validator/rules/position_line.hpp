#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList position_line_rules();

/// Judges a line of a `.fen` or `.epd` file.
void check_position_line(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
