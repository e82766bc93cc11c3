#pragma once

#include "game/game.hpp"
#include "rewrite/line_filler.hpp"

namespace pgnlint::rewrite {

/// Writes a game's tags in the export format's order, with those that it needs and lacks.
void write_export_tags(const game::Game& game, bool is_marked_as_english, LineFiller& lines);

}  // namespace pgnlint::rewrite
