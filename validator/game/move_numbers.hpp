#pragma once

#include <cstdint>
#include <vector>

#include "game/game.hpp"

namespace pgnlint::game {

/// For each ply, the number that the text gives it, right or wrong. One without goes on from the last in its line.
std::vector<std::int64_t> written_move_numbers(const Game& game);

}  // namespace pgnlint::game
