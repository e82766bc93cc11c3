#include "rewrite/notes.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/glyph.hpp"
#include "collection/digest.hpp"
#include "text/unicode.hpp"

namespace pgnlint::rewrite {
namespace {

class NoteDigest {
 public:
  NoteDigest(const game::Game& game, Parts stripped) : game_(game), stripped_(stripped) {}

  std::uint64_t of_game() {
    auto ply = game_.plies.begin();
    for (std::size_t i = 0; i < game_.section.tokens.size(); ++i) {
      bool is_played = false;
      for (; ply != game_.plies.end() && (*ply).token == i; ++ply) {
        is_played = true;
        if (depth_ == 0) ++main_line_plies_;
        if (depth_ > 0) add(Kind::move, game_.plies.move_code((*ply).index));
      }
      if (!is_played) add_token(game_.section.tokens[i]);
    }
    if (game_.outcome.marker && game_.outcome.marker->written.forfeit) add_remark("forfeit");
    return is_empty_ ? 0 : digest_.value() | 1U;
  }

 private:
  enum class Kind : std::uint8_t { letter, word_end, nag, parenthesis, move };

  void add(Kind kind, std::uint64_t value) {
    if (depth_ > 0 && stripped_.has(Part::variations)) return;
    digest_.add(main_line_plies_ << 8U | index_of(kind)).add(value);
    is_empty_ = false;
  }

  void add_words(std::string_view text) {
    while (!(text = trim(text)).empty()) {
      const std::string_view word(text.begin(), std::find_if(text.begin(), text.end(), is_blank));
      text::for_each_character(word, [this](char32_t code) { add(Kind::letter, code); });
      add(Kind::word_end, 0);
      text.remove_prefix(word.size());
    }
  }

  void add_remark(std::string_view text) {
    if (stripped_.has(Part::comments)) return;
    stripped_.has(Part::commands) ? add_words(without_commands(text)) : add_words(text);
  }

  void add_token(const Token& token) {
    const std::string_view text = game_.section.text_of(token);
    if (token.kind == TokenKind::variation_start) ++depth_;
    if (token.kind == TokenKind::variation_start || token.kind == TokenKind::variation_end)
      add(Kind::parenthesis, index_of(token.kind));
    if (token.kind == TokenKind::variation_end) --depth_;
    if (token.is_move() || (token.kind == TokenKind::unreadable))
      add_words(text);  // In a variation that is not replayed.
    if (token.is_annotation() && !stripped_.has(Part::nags)) {
      const auto nag = nag_of(text);
      nag ? add(Kind::nag, *nag) : add_words(text);
    }
    if (token.is_comment()) add_remark(comment_body(text));
    if (token.kind == TokenKind::escape_line) add_remark(text.substr(1));
    if (token.kind == TokenKind::stray_text) add_remark(text);
    if (token.kind == TokenKind::bare_remark || token.kind == TokenKind::result_in_variation)
      add_remark(remark_body(text));
  }

  const game::Game& game_;
  Parts stripped_;
  collection::Digest digest_;
  std::uint64_t main_line_plies_ = 0;
  std::size_t depth_ = 0;
  bool is_empty_ = true;
};

}  // namespace

std::uint64_t digest_of_notes(const game::Game& game, Parts stripped) { return NoteDigest(game, stripped).of_game(); }

}  // namespace pgnlint::rewrite
