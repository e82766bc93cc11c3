#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList command_rules();

void check_commands(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
