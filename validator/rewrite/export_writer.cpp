#include "rewrite/export_writer.hpp"

#include <algorithm>
#include <charconv>

#include "base/characters.hpp"
#include "base/glyph.hpp"
#include "game/tokens.hpp"
#include "game/walk.hpp"
#include "reader/read_result.hpp"
#include "rewrite/export_tags.hpp"
#include "rewrite/game_copy.hpp"
#include "rules/suppression.hpp"
#include "text/phrase.hpp"
#include "writer/export_comments.hpp"

namespace pgnlint::rewrite {
namespace {

using game::Game;

class GameWriter {
 public:
  GameWriter(const Game& game, Layout layout, std::string& out)
      : game_(game), tokens_(game.section.tokens), layout_(layout), lines_(out) {}

  void write() {
    write_preamble();
    if (!game_.is_game()) return;
    write_export_tags(game_, layout_, lines_);
    for_each_san(game_, !strips(Part::variations), [this](const game::Ply& ply, std::string_view san) {
      write_tokens_until(ply.token);
      write_move(ply, san);
      next_token_ = ply.token + 1;
    });
    write_tokens_until(tokens_.size());
    const bool is_forfeit =
        game_.result_token != nullptr && reader::read_result(game_.section.text_of(*game_.result_token))->forfeit;
    lines_.word(is_forfeit ? game_.section.text_of(*game_.result_token) : to_string(game_.result));
    lines_.whole_line("");
  }

 private:
  bool strips(Part part) const { return layout_.stripped.has(part); }

  bool is_above_tags(const Token& token) const {
    return !game_.is_game() ||
           (!game_.section.tags.empty() && token.span.offset < game_.section.tags.front().span.offset);
  }

  // A suppression comment must stay a comment, so it moves into the movetext.
  bool stays_above(const Token& token) const {
    return is_above_tags(token) &&
           !(game_.is_game() && token.is_comment() && rules::is_suppression(game_.section.text_of(token)));
  }

  void write_preamble() {
    for (const Token& token : tokens_) {
      if (!is_above_tags(token) && (!game_.section.tags.empty() || token.kind != TokenKind::escape_line)) break;
      const std::string_view text = game_.section.text_of(token);
      if (game_.section.tags.empty()) ++next_token_;
      if (strips(Part::comments)) continue;
      if (token.kind == TokenKind::escape_line) lines_.whole_line(trim_end(text));
      if (token.kind == TokenKind::stray_text) writer::write_escape_lines(text, lines_);
      if (!token.is_comment() || !stays_above(token)) continue;
      const std::string_view body = comment_body(text);
      writer::write_escape_lines(strips(Part::commands) ? without_commands(body) : std::string(body), lines_);
    }
  }

  void write_move(const game::Ply& ply, std::string_view san) {
    const bool is_white = game_.mover_of(ply.number) == Color::white;
    if (is_white || needs_number_) {
      std::array<char, 16> number{};
      char* end = std::to_chars(number.data(), number.data() + 12, game_.move_number_of(ply.number)).ptr;
      lines_.plain_word({number.data(), std::fill_n(end, 3, '.') - (is_white ? 2 : 0)});
    }
    lines_.plain_word(san);
    needs_number_ = false;
  }

  void write_tokens_until(std::size_t end) {
    for (; next_token_ < end; ++next_token_) {
      const Token& token = tokens_[next_token_];
      const bool is_written_anew = token.kind == TokenKind::move_number &&
                                   (depth_ == 0 || layout_.variations_are_replayed) &&
                                   next_token_ >= empty_variation_end_;
      if (!is_written_anew && !stays_above(token)) write_token(token);
    }
  }

  void write_token(const Token& token) {
    if (token.kind == TokenKind::variation_start) ++depth_;
    const bool is_in_variation = depth_ > 0;
    if (token.kind == TokenKind::variation_end) --depth_;
    if (is_in_variation && strips(Part::variations)) return;
    const std::string_view text = game_.section.text_of(token);
    switch (token.kind) {
      case TokenKind::move_number:
        return lines_.word(text);
      case TokenKind::move:
      case TokenKind::loose_move:
        return lines_.word(in_english(game_.section, token));
      case TokenKind::nag:
      case TokenKind::suffix:
      case TokenKind::glyph:
        if (!game::stands_for_move(game_.section, next_token_)) return write_nag(text);
        if (!strips(Part::comments)) write_body(text, false);
        return;
      case TokenKind::variation_start:
        needs_number_ = true;
        empty_variation_end_ =
            std::max(empty_variation_end_, next_token_ + game::empty_variation_at(game_.section, next_token_).size());
        return lines_.prefix("(");
      case TokenKind::variation_end:
        needs_number_ = true;
        return lines_.suffix(")");
      default:
        if (!strips(Part::comments)) write_remark(token.kind, text);
    }
  }

  void write_nag(std::string_view text) {
    if (strips(Part::nags)) return;
    const auto nag = nag_of(text);
    lines_.word(nag && nag <= 255U ? text::phrase("${}", *nag) : std::string(text));
  }

  void write_remark(TokenKind kind, std::string_view text) {
    switch (kind) {
      case TokenKind::escape_line:
        return lines_.whole_line(trim_end(text));
      case TokenKind::stray_text:
        return writer::write_escape_lines(text, lines_);
      case TokenKind::line_comment:
      case TokenKind::comment:
      case TokenKind::nested_comment:
        return write_body(comment_body(text), kind == TokenKind::line_comment);
      case TokenKind::result_in_variation:
      case TokenKind::bare_remark:
        return write_body(remark_body(text), false);
      default:  // The result comes last, and the rest is spacing.
        return;
    }
  }

  void write_body(std::string_view body, bool is_of_line) {
    std::string words;
    if (strips(Part::commands) && body.find("[%") != std::string_view::npos) {
      body = words = without_commands(body);
      if (body.empty()) return;
    }
    needs_number_ = true;
    if (!is_of_line || body.find_first_of("{}") == std::string_view::npos) return writer::write_comment(body, lines_);
    lines_.whole_line(trim_end(';' + std::string(body)));
  }

  const Game& game_;
  std::span<const Token> tokens_;
  Layout layout_;
  writer::LineFiller lines_;
  std::size_t next_token_ = 0;
  std::size_t depth_ = 0;
  std::size_t empty_variation_end_ = 0;  // A number in one is a remark, such as a year.
  bool needs_number_ = true;
};

}  // namespace

void write_export_format(const Game& game, Layout layout, std::string& out) { GameWriter(game, layout, out).write(); }

}  // namespace pgnlint::rewrite
