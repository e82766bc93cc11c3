#pragma once

#include <vector>

#include "game/move_site.hpp"

namespace pgnlint::game {

/// The languages that explain why this move was refused, the likeliest first.
std::vector<const Language*> languages_behind(const MoveSite& site, const WrittenMove& refused);

/// Whether a legal move is so only by chance, as the Dutch knight move `Pf3` is a pawn move in English.
bool has_misleading_letter(const MoveSite& site);

}  // namespace pgnlint::game
