#pragma once

#include "game/move_site.hpp"

namespace pgnlint::lint {

RuleList piece_letter_rules();

/// Whether a legal move is so only by chance, as the Dutch knight move `Pf3` is a pawn move in English.
bool has_misleading_letter(const MoveSite& site);

/// Reports a move that failed because its letter is unknown, or because the game is in another language.
bool report_foreign_letters(const MoveSite& site, const Reading& reading, Reporter& reporter);

}  // namespace pgnlint::lint
