#include "game/annotations.hpp"

#include "base/glyph.hpp"
#include "text/unicode.hpp"

namespace pgnlint::game {

Annotations annotations_after(const Game& game, const Ply* ply) {
  Annotations found;
  std::size_t depth = 0;
  for (const Token& token : game.section.tokens.subspan(ply != nullptr ? ply->token + 1 : 0)) {
    if (token.kind == TokenKind::variation_start) ++depth;
    if (token.kind == TokenKind::variation_end && depth-- == 0) break;
    if (depth > 0) continue;
    if (token.is_move()) break;
    const std::string_view text = game.section.text_of(token);
    if (token.is_annotation()) {
      if (const auto nag = nag_of(text)) found.nags.push_back(*nag);
    } else if (token.is_comment() && !trim(comment_body(text)).empty()) {
      std::string& comment = found.comment ? found.comment->append(" ") : found.comment.emplace();
      const std::string body = text::to_utf8(trim(comment_body(text)));
      for (std::size_t i = 0; i < body.size(); ++i) {  // The same whatever the file's line ends.
        if (body[i] != '\r' || body[i + 1] != '\n') comment += body[i] == '\r' ? '\n' : body[i];
      }
    }
  }
  return found;
}

}  // namespace pgnlint::game
