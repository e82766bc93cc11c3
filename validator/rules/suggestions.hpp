#pragma once

#include "rules/family.hpp"

#include "repair/search.hpp"

namespace pgnlint::rules {

/// Looks for the game that was really played, and adds the first change of the three best lines to the fault. That
/// change is at the failed word, or earlier in its line.
void add_suggestions(const MoveSite& failed, const game::LineStart& start, repair::Effort& effort, Fault& fault);

}  // namespace pgnlint::rules
