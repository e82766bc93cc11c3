#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

/// Runs every family of rules over one record.
void judge(const Game& game, bool with_suggestions, Reporter& reporter);

}  // namespace pgnlint::rules
