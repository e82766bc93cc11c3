#include "repair/written_line.hpp"

namespace pgnlint::repair {

WrittenLine line_around(const game::MoveSite& failed, const game::LineStart& start, std::int64_t& budget) {
  const reader::Section& section = failed.game.section;
  WrittenLine line{failed.rules(), failed.language(), start.position};
  std::size_t depth = 0;
  for (std::size_t i = start.token; i < section.tokens.size() && --budget > 0; ++i) {
    const Token& token = section.tokens[i];
    if (token.kind == TokenKind::variation_start) ++depth;
    if (token.kind == TokenKind::variation_end && depth-- == 0) break;
    if (depth > 0) continue;
    if (token.kind == TokenKind::unreadable || (i > failed.token && line.moves.size() > line.sound + furthest_ahead))
      break;
    if (!token.is_move()) continue;
    if (i == failed.token) line.sound = line.moves.size();
    line.moves.push_back(game::written_move(section, token));
    line.spans.push_back(token.span);
  }
  return line;
}

}  // namespace pgnlint::repair
