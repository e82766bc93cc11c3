#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList export_rules();

void check_export_format(const Game& game, Reporter& reporter);

}  // namespace pgnlint::rules
