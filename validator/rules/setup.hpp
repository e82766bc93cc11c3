#pragma once

#include "game/game.hpp"
#include "lint/settings.hpp"
#include "rules/fen.hpp"

namespace pgnlint::lint {

RuleList setup_rules();

/// Gives the game its variant and start position. False if the variant is unknown, so that its moves mean nothing.
bool set_up_game(Game& game, const Settings& settings, Reporter& reporter);

/// The same from a FEN in the game's section. `named` is the variant that a tag or the user has named.
void set_up_from_fen(Game& game, Span fen, std::optional<Variant> named, FenKind kind, Reporter& reporter);

}  // namespace pgnlint::lint
