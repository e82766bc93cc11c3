#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

RuleList piece_letter_rules();

/// Reports a move that failed because its letter is unknown, or because the game is in another language.
Fault* report_foreign_letters(const MoveSite& site, const Reading& reading, Reporter& reporter);

}  // namespace pgnlint::rules
