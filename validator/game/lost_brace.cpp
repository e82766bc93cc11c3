#include "game/lost_brace.hpp"

#include "base/characters.hpp"
#include "base/glyph.hpp"
#include "reader/read_move.hpp"
#include "reader/read_result.hpp"

namespace pgnlint::game {
namespace {

constexpr std::string_view word_breaks = " \t\r\n().,!?";

/// Takes the last word off the text. A number's periods, parentheses and suffixes part words too.
std::string_view take_last_word(std::string_view& text) {
  text = text.substr(0, text.find_last_not_of(word_breaks) + 1);
  const std::string_view word = text.substr(text.find_last_of(word_breaks) + 1);
  text.remove_suffix(word.size());
  return word;
}

bool is_number_or_nag(std::string_view word) {
  if (word.starts_with('$')) word.remove_prefix(1);
  return std::all_of(word.begin(), word.end(), is_digit) || glyph_length(word) == word.size();
}

/// Whether the text has a `)` that it has not opened.
bool closes_variation(std::string_view text) {
  int depth = 0;
  for (const char c : text) {
    if (c == '(') ++depth;
    if (c == ')' && --depth < 0) return true;
  }
  return false;
}

/// The movetext that ends `text`, if it could have been played at the site.
std::optional<std::string_view> playable_end_of(std::string_view text, const MoveSite& site) {
  const auto end = trim_end(text).end();
  const bool ends_game = *site.token + 1 == site.game.section.tokens.size();
  const bool leaves_variation = site.depth > 0 && closes_variation(text);
  std::optional<std::string_view> playable;
  for (std::string_view word = take_last_word(text); !word.empty(); word = take_last_word(text)) {
    if (is_number_or_nag(word)) continue;
    const auto written = reader::read_move(word, site.language());
    if (!written && !(ends_game && reader::read_result(word))) break;
    // A variation starts from another position, so its parenthesis must do as evidence.
    const std::string_view lead = text.substr(0, text.find_last_not_of("0123456789. \t\r\n") + 1);
    const std::string_view run(word.begin(), end);
    const bool opens_variation = lead.ends_with('(') && (run.ends_with(')') || leaves_variation);
    if (!written || opens_variation || interpret(site.rules(), site.position, *written, site.language()).move)
      playable = run;
  }
  return playable;
}

}  // namespace

std::optional<Span> swallowed_moves(const MoveSite& comment) {
  std::string_view rest = comment.text().substr(1);
  for (std::size_t brace = 0; (brace = rest.find('{')) != std::string_view::npos; rest.remove_prefix(brace + 1)) {
    if (const auto moves = playable_end_of(rest.substr(0, brace), comment))
      return Span::of(*moves, comment.game.section.text);
  }
  return std::nullopt;
}

std::optional<Span> swallowed_game_start(const reader::Section& section, Span comment) {
  constexpr std::string_view event = "[Event ";
  const std::string_view body = comment_body(section.text_of(comment));
  const std::size_t tag = body.rfind(event);
  if (tag == std::string_view::npos) return std::nullopt;
  std::string_view before = body.substr(0, tag);
  std::string_view after = body.substr(tag);
  const bool has_first_move =
      after.find("\n1.") != std::string_view::npos || after.find("\r1.") != std::string_view::npos;
  if (!has_first_move || !reader::read_result(take_last_word(before)) || reader::read_result(take_last_word(after)))
    return std::nullopt;
  return Span::of(body.substr(tag, event.size() - 1), section.text);
}

std::optional<Span> moves_behind_semicolon(const Game& game, const Token& last) {
  if (last.kind != TokenKind::line_comment || !game.main_line_is_whole) return std::nullopt;
  const std::string_view body = trim(comment_body(game.text_of(last.span)));
  if (move_number_value(body) != game.end.fullmove_number) return std::nullopt;
  const std::string_view rest = body.substr(std::min(body.find_first_not_of("0123456789. "), body.size()));
  const std::string_view word = rest.substr(0, rest.find_first_of(" ;,!?"));
  const Language& language = *game.section.language;
  const auto written = word.empty() ? std::nullopt : reader::read_move(word, language);
  if (!written || !interpret(*game.rules, game.end, *written, language).move) return std::nullopt;
  return Span::of({body.begin(), word.end()}, game.section.text);
}

}  // namespace pgnlint::game
