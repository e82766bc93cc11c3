#pragma once

#include "rules/family.hpp"

#include "game/walk.hpp"

namespace pgnlint::rules {

/// Looks for the one change, at the failed move or earlier in its line, that makes the rest legal.
/// Adds the best three to the fault.
void suggest_repairs(const MoveSite& failed, const game::LineStart& start, std::int64_t& budget, Fault& fault);

}  // namespace pgnlint::rules
