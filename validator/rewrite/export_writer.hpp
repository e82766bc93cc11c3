#pragma once

#include <string>

#include "game/game.hpp"
#include "rewrite/strip.hpp"

namespace pgnlint::rewrite {

struct Layout {
  bool variations_are_replayed = true;  // Else they keep their moves and numbers, but for the piece letters.
  bool is_marked_as_english = false;
  bool names_variant = false;  // Even the standard one.
  Parts stripped{};
};

/// Lays out a valid game, or an interlude, in the standard's export format. Text between games becomes escape lines,
/// the one form that every reader passes over.
void write_export_format(const game::Game& game, Layout layout, std::string& out);

}  // namespace pgnlint::rewrite
