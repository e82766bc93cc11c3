#pragma once

#include <string>

#include "game/game.hpp"

namespace pgnlint::rewrite {

/// Lays out a valid game, or an interlude, in the standard's export format. Text between games becomes escape lines,
/// the one form that every reader passes over. Variations that were not replayed keep their moves and numbers.
void write_export_format(const game::Game& game, bool variations_are_replayed, std::string& out);

}  // namespace pgnlint::rewrite
