#pragma once

#include "game/move_site.hpp"

namespace pgnlint::lint {

RuleList ambiguous_move_rules();

Fault& report_ambiguous_move(const MoveSite& site, const Reading& reading, Reporter& reporter);

}  // namespace pgnlint::lint
