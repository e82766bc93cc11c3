#pragma once

#include "game/game.hpp"
#include "rewrite/export_writer.hpp"
#include "writer/line_filler.hpp"

namespace pgnlint::rewrite {

/// Writes a game's tags in the export format's order, with those that it needs and lacks.
void write_export_tags(const game::Game& game, Layout layout, writer::LineFiller& lines);

}  // namespace pgnlint::rewrite
