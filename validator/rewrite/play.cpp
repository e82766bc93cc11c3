#include "rewrite/play.hpp"

#include <bit>

namespace pgnlint::rewrite {
namespace {

std::uint64_t digest_of(const game::Plies& plies) {
  std::uint64_t digest = 0;
  const auto mix = [&](std::uint64_t value) { digest = std::rotl((digest ^ value) * 0x9E3779B97F4A7C15, 29); };
  for (const game::Ply ply : plies) {
    const chess::Move move = ply.move;
    mix(std::uint64_t{ply.number} << 16U | ply.depth);
    mix(index_of(move.kind) << 24U | index_of(move.landing_role()) << 16U | move.from.index() << 8U | move.to.index());
  }
  return digest;
}

}  // namespace

void Play::add(const lint::JudgedGame& game) {
  if (game.section.ends_in_comment()) ++unclosed_comments_;
  if (!game.is_game()) return;
  games_.push_back({game.start, game.start ? game.variant : Variant::standard, game.result, game.is_valid,
                    game.plies.size(), digest_of(game.plies)});
}

void Play::add(const Play& later) {
  games_.insert(games_.end(), later.games_.begin(), later.games_.end());
  unclosed_comments_ += later.unclosed_comments_;
}

}  // namespace pgnlint::rewrite
