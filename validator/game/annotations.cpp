#include "game/annotations.hpp"

#include "base/glyph.hpp"
#include "base/scan.hpp"
#include "text/unicode.hpp"

namespace pgnlint::game {
namespace {

void append_comment(Annotations& found, std::string_view body) {
  std::string& comment = found.comment;
  if (body.empty()) return;
  if (!comment.empty()) comment += ' ';
  if (find_plain_end(body.data(), body.data() + body.size()) == body.data() + body.size()) {
    comment += body;
    return;
  }
  const std::string text = text::to_utf8(body);
  found.is_converted = found.is_converted || text.size() != body.size();
  for (std::size_t i = 0; i < text.size(); ++i) {  // The same whatever the file's line ends.
    if (text[i] != '\r' || text[i + 1] != '\n') comment += text[i] == '\r' ? '\n' : text[i];
  }
}

}  // namespace

void read_annotations(const Game& game, const Ply* ply, Annotations& found) {
  found.comment.clear();
  found.is_converted = false;
  found.nags.clear();
  std::size_t depth = 0;
  for (const Token& token : game.section.tokens.subspan(ply != nullptr ? ply->token + 1 : 0)) {
    if (token.kind == TokenKind::variation_start) ++depth;
    if (token.kind == TokenKind::variation_end && depth-- == 0) break;
    if (depth > 0) continue;
    if (token.is_move()) break;
    const std::string_view text = game.section.text_of(token);
    if (token.is_annotation()) {
      if (const auto nag = nag_of(text)) found.nags.push_back(*nag);
    } else if (token.is_comment()) {
      append_comment(found, trim(comment_body(text)));
    }
  }
}

}  // namespace pgnlint::game
