#include "game/walk.hpp"

namespace pgnlint::lint {
namespace {

struct WalkedLine {
  chess::Position before;
  chess::Position after;
  std::uint32_t plies;
  std::uint32_t variation;
};

}  // namespace

void walk(const Game& game, bool with_variations, const std::function<void(const Step&)>& visit) {
  if (!game.start) return;
  std::vector<WalkedLine> lines{{*game.start, *game.start, 0, 0}};
  std::uint32_t variations = 0;
  std::size_t token = 0;
  for (const Ply& ply : game.plies) {
    if (ply.depth != 0 && !with_variations) continue;
    for (; with_variations && token < ply.token; ++token) {
      const TokenKind kind = game.section.tokens[token].kind;
      if (kind == TokenKind::variation_end && lines.size() > 1) lines.pop_back();
      if (kind != TokenKind::variation_start) continue;
      lines.push_back(lines.back());
      lines.back().variation = ++variations;
    }
    WalkedLine& line = lines.back();
    // The first move of a variation takes the place of the last one, unless that was illegal and never played.
    if (ply.number > line.plies) line.before = line.after;
    line.after = game.rules->after(line.before, ply.move);
    line.plies = ply.number;
    visit({ply, line.before, line.after, line.variation});
  }
}

}  // namespace pgnlint::lint
