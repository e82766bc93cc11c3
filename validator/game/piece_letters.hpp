#pragma once

#include <vector>

#include "game/move_site.hpp"

namespace pgnlint::game {

/// The other languages that have all the piece letters of this move and the moves around it, narrowed to those in
/// which this move is legal if there are any.
std::vector<const Language*> fitting_languages(const MoveSite& site, bool only_if_legal);

/// Whether a legal move is so only by chance, as the Dutch knight move `Pf3` is a pawn move in English.
bool has_misleading_letter(const MoveSite& site);

}  // namespace pgnlint::game
