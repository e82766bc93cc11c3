#pragma once

#include "game/move_site.hpp"

namespace pgnlint::game {

/// Whether the count starts again at this number, with a move that fits both here and at the game's start. Two games
/// that have run together are then legal as one, by chance.
bool may_start_next_game(const MoveSite& number);

}  // namespace pgnlint::game
