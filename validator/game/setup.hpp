#pragma once

#include "game/game.hpp"

// Both give the game its variant and start position. `named` is the variant that the user has named.
namespace pgnlint::game {

void set_up_from_tags(Game& game, std::optional<Variant> named);
/// `fen` is in the game's section.
void set_up_from_fen(Game& game, Span fen, FenKind kind, std::optional<Variant> named);

}  // namespace pgnlint::game
