#pragma once

#include "rules/family.hpp"

#include "game/result_signal.hpp"
#include "repair/search.hpp"

namespace pgnlint::rules {

/// Looks for the game that was really played, and adds the first change of the three best lines to the fault. That
/// change is at the failed word, or earlier in its line.
void add_suggestions(const MoveSite& failed, const game::LineStart& start, repair::Effort& effort, Fault& fault);

/// For a refused move that is part of an electronic board's signal.
void explain_by_signal(const Game& game, const game::ResultSignal& signal, bool with_suggestion, Fault& fault);

}  // namespace pgnlint::rules
