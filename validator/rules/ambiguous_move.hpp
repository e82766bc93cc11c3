#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList ambiguous_move_rules();

Fault& report_ambiguous_move(const MoveSite& site, const Reading& reading, Reporter& reporter);

}  // namespace pgnlint::rules
