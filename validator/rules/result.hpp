#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList result_rules();

/// For games that stand in another file, which tells where they end.
void require_no_result(findings::RuleSet& rules);

void check_result(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
