#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList tag_rules();

void check_tags(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
