#pragma once

#include "game/game.hpp"

namespace pgnlint::game {

/// Records a line of a `.fen` or `.epd` file as a game without moves.
void set_up_from_line(Game& game, std::optional<Variant> named);

/// Applies an `hmvc` or `fmvn` operation, and passes over any other. False if it has no whole number.
bool apply_counter(const Game& game, const reader::EpdOperation& operation, chess::Position& position);

}  // namespace pgnlint::game
