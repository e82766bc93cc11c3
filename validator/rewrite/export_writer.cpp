#include "rewrite/export_writer.hpp"

#include <algorithm>

#include "base/glyph.hpp"
#include "chess/san.hpp"
#include "game/reading.hpp"
#include "game/walk.hpp"
#include "reader/read_result.hpp"
#include "rewrite/line_filler.hpp"
#include "rules/suppression.hpp"
#include "text/line_ends.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::rewrite {
namespace {

using game::Game;
using game::TagName;

void write_escape_lines(std::string_view text, LineFiller& lines) {
  for (text = trim(text); !text.empty();) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    lines.whole_line(trim_end("% " + std::string(line)));
    text.remove_prefix(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
  }
}

std::string_view take_word(std::string_view& text) {
  const auto* end = std::find_if(text.begin(), text.end(), is_blank);
  if (const std::size_t close = text.substr(0, 60).find_first_of("]\r\n");
      text.starts_with("[%") && close != std::string_view::npos && text[close] == ']') {
    end = std::find_if(text.begin() + close, text.end(), is_blank);  // A command such as `[%clk 0:03:00]` stays whole.
  }
  const std::string_view word(text.begin(), end);
  text.remove_prefix(word.size());
  return word;
}

/// Refills a comment's lines, and keeps its paragraphs.
void write_comment(std::string_view body, LineFiller& lines) {
  std::string word = "{";
  body = trim(body);
  word += take_word(body);
  while (!body.empty()) {
    const std::string_view gap = body.substr(0, body.size() - trim(body).size());
    body.remove_prefix(gap.size());
    const std::string_view next = take_word(body);
    // At the start of a line these would be taken for an escape line or a tag.
    if (next.starts_with('%') ||
        (next.size() > 1 && next[0] == '[' && is_capital(next[1]) && trim(body).starts_with('"'))) {
      word.append(" ").append(next);
      continue;
    }
    lines.word(word);
    if (text::count_line_ends(gap) > 1) lines.whole_line("");
    word = next;
  }
  lines.word(word);
  lines.suffix("}");
}

class GameWriter {
 public:
  GameWriter(const Game& game, Layout layout, std::string& out)
      : game_(game), tokens_(game.section.tokens), layout_(layout), lines_(out) {}

  void write() {
    write_preamble();
    if (!game_.is_game()) return;
    write_tags();
    walk(game_, true, [this](const game::Step& step) {
      write_tokens_until(step.ply.token);
      write_move(step);
      next_token_ = step.ply.token + 1;
    });
    write_tokens_until(tokens_.size());
    const bool is_forfeit =
        game_.result_token != nullptr && reader::read_result(game_.section.text_of(*game_.result_token))->forfeit;
    lines_.word(is_forfeit ? game_.section.text_of(*game_.result_token) : to_string(game_.result));
    lines_.whole_line("");
  }

 private:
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
      if (token.kind == TokenKind::escape_line) lines_.whole_line(trim_end(text));
      if (token.kind == TokenKind::stray_text) write_escape_lines(text, lines_);
      if (token.is_comment() && stays_above(token)) write_escape_lines(comment_body(text), lines_);
      if (game_.section.tags.empty()) ++next_token_;
    }
  }

  void write_tags() {
    struct Entry {
      std::string name;
      std::string value;
      std::string_view untouchable{};
    };
    const std::string_view text = game_.section.text;
    std::vector<Entry> tags;
    for (const Tag& tag : game_.section.tags) {
      tags.push_back({game::proper_tag_name(tag, text), base::tag_value(tag, text),
                      game::may_split_letter(tag, text) ? tag.span.in(text) : ""});
    }
    const auto supply = [&](TagName name, std::string_view value) {
      const auto found =
          std::find_if(tags.begin(), tags.end(), [&](const Entry& tag) { return tag.name == spelling_of(name); });
      if (found == tags.end()) {
        tags.push_back({std::string(spelling_of(name)), std::string(value)});
      } else if (found->value.empty() || found->value == "?") {
        found->value = value;
      }
    };
    for (const TagName name : game::roster)
      supply(name, name == TagName::date ? "????.??.??" : name == TagName::result ? to_string(game_.result) : "?");
    if (!trim(game_.tags.raw_value(TagName::fen)).empty()) supply(TagName::set_up, "1");
    if (game_.variant != Variant::standard) supply(TagName::variant, variants::name_of(game_.variant));
    if (layout_.is_marked_as_english) tags.push_back({std::string(piece_letters_tag), std::string(english().code())});
    std::stable_sort(tags.begin(), tags.end(),
                     [](const auto& a, const auto& b) { return game::goes_before(a.name, b.name); });
    for (const Entry& tag : tags)
      lines_.whole_line(tag.untouchable.empty() ? write_tag(tag.name, tag.value) : tag.untouchable);
    lines_.whole_line("");
  }

  void write_move(const game::Step& step) {
    const bool is_white = step.before.turn == Color::white;
    if (is_white || needs_number_)
      lines_.word(text::phrase("{}{}", step.before.fullmove_number, is_white ? "." : "..."));
    lines_.word(to_string(chess::to_san(*game_.rules, step.before, step.ply.move)));
    needs_number_ = false;
  }

  /// A move that was not replayed, as it is written but for its piece letters.
  std::string in_english(const Token& token) const {
    std::string text(game_.section.text_of(token));
    if (token.kind == TokenKind::move) return to_string(token.san);
    const WrittenMove move = game::written_move(game_.section, token);
    for (const auto& [letter, role] :
         {std::pair(move.promotion_letter, move.san.promoted_to), std::pair(move.role_letter, move.san.role)}) {
      if (letter.length != 0 && role != Role::pawn) text.replace(letter.offset, letter.length, english().letter(role));
    }
    return text;
  }

  void write_tokens_until(std::size_t end) {
    for (; next_token_ < end; ++next_token_) {
      if (!stays_above(tokens_[next_token_])) write_token(tokens_[next_token_]);
    }
  }

  void write_token(const Token& token) {
    const std::string_view text = game_.section.text_of(token);
    switch (token.kind) {
      case TokenKind::move_number:
        if (depth_ > 0 && !layout_.variations_are_replayed) lines_.word(text);
        return;
      case TokenKind::move:
      case TokenKind::loose_move:
        return lines_.word(in_english(token));
      case TokenKind::nag:
      case TokenKind::suffix:
      case TokenKind::glyph: {
        const auto nag = nag_of(text);
        return lines_.word(nag && nag <= 255U ? text::phrase("${}", *nag) : std::string(text));
      }
      case TokenKind::escape_line:
        return lines_.whole_line(trim_end(text));
      case TokenKind::stray_text:
        return write_escape_lines(text, lines_);
      case TokenKind::line_comment:
        if (text.find_first_of("{}") != std::string_view::npos) {
          lines_.whole_line(trim_end(text));
          break;
        }
        [[fallthrough]];
      case TokenKind::comment:
      case TokenKind::nested_comment:
        write_comment(comment_body(text), lines_);
        break;
      case TokenKind::result_in_variation:
      case TokenKind::bare_remark:
        write_comment(remark_body(text), lines_);
        break;
      case TokenKind::variation_start:
        lines_.prefix("(");
        ++depth_;
        break;
      case TokenKind::variation_end:
        lines_.suffix(")");
        --depth_;
        break;
      default:  // The result comes last, and the rest is spacing.
        return;
    }
    needs_number_ = true;
  }

  const Game& game_;
  std::span<const Token> tokens_;
  Layout layout_;
  LineFiller lines_;
  std::size_t next_token_ = 0;
  std::size_t depth_ = 0;
  bool needs_number_ = true;
};

}  // namespace

void write_export_format(const Game& game, Layout layout, std::string& out) { GameWriter(game, layout, out).write(); }

}  // namespace pgnlint::rewrite
