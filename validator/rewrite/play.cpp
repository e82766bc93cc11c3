#include "rewrite/play.hpp"

namespace pgnlint::rewrite {

void Play::add(const lint::JudgedGame& game) {
  if (!game.is_game()) return;
  games_.push_back(
      {game.start, game.start ? game.variant : Variant::standard, game.result, game.is_valid, game.plies.size()});
  for (const game::Ply& ply : game.plies) turns_.push_back({ply.move, ply.depth, ply.number});
}

Play play_of(std::string_view text, const lint::Settings& settings, lint::Linter& linter) {
  Play play;
  linter.lint({text}, settings, {.on_section = [&](const lint::JudgedGame& game) { play.add(game); }});
  return play;
}

}  // namespace pgnlint::rewrite
