#include "game/walk.hpp"

namespace pgnlint::game {

Walker::Line& Walker::reach(std::uint32_t token, std::uint32_t plies_before) {
  for (; game_.section.has_variations && next_token_ < token; ++next_token_) {
    const TokenKind kind = game_.section.tokens[next_token_].kind;
    if (kind == TokenKind::variation_end && lines_.size() > 1) lines_.pop_back();
    if (kind != TokenKind::variation_start) continue;
    Line& opened = lines_.emplace_back(lines_.back());
    opened.variation = ++variations_;
    opened.first_token = next_token_ + 1;
    opened.plies_at_start = opened.plies;
  }
  Line& line = lines_.back();
  // A variation takes back the last move, unless that was illegal and never played.
  if (plies_before < line.plies) {
    line.after = line.before;
    line.last = line.parent;
    line.plies = line.plies_at_start = plies_before;
  }
  return line;
}

MoveSite Walker::site_of(const Fact& fact) {
  while (next_ply_ < game_.plies.size() && game_.plies[next_ply_].token < fact.token) play(game_.plies[next_ply_]);
  const Line& line = reach(fact.token, fact.plies_before);
  const std::size_t depth = lines_.size() - 1;
  const bool replaces_move = depth > 0 && line.plies == line.plies_at_start && lines_[depth - 1].plies > line.plies;
  return {game_,
          line.after,
          game_.section.tokens[fact.token].span,
          line.plies,
          depth,
          fact.token,
          next_ply_,
          replaces_move ? &lines_[depth - 1].after : nullptr,
          line.last};
}

LineStart Walker::start_of_line() const {
  if (lines_.size() == 1) return {0, 0, *game_.start};
  const Line& line = lines_.back();
  const Line& outer = lines_[lines_.size() - 2];
  return {line.first_token, line.plies_at_start, outer.plies > line.plies_at_start ? outer.before : outer.after};
}

}  // namespace pgnlint::game
