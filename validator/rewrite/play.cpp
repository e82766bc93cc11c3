#include "rewrite/play.hpp"

#include <bit>

namespace pgnlint::rewrite {

void Play::Moves::add(const game::Ply& ply) {
  const std::uint64_t value = std::uint64_t{ply.number} << 34U | std::uint64_t{ply.depth} << 16U | ply.move.code();
  digest = std::rotl((digest ^ value) * 0x9E3779B97F4A7C15, 29);
  ++count;
}

void Play::add(const lint::JudgedGame& game) {
  if (game.section.ends_in_comment()) ++unclosed_comments_;
  if (!game.is_game()) return;
  Moves main_line;
  Moves variations;
  for (const game::Ply ply : game.plies) ply.depth == 0 ? main_line.add(ply) : variations.add(ply);
  games_.push_back(
      {game.start, game.start ? game.variant : Variant::standard, game.result, game.is_valid, main_line, variations});
}

void Play::forget_variations() {
  for (Outline& game : games_) game.variations = {};
}

void Play::add(const Play& later) {
  games_.insert(games_.end(), later.games_.begin(), later.games_.end());
  unclosed_comments_ += later.unclosed_comments_;
}

}  // namespace pgnlint::rewrite
