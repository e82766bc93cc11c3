#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList result_rules();

void check_result(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
