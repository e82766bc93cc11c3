#include "support/content.hpp"

#include <algorithm>
#include <map>

#include "base/glyph.hpp"
#include "chess/fen.hpp"
#include "game/tokens.hpp"
#include "lint/linter.hpp"
#include "reader/read_result.hpp"
#include "support/shared_linter.hpp"
#include "text/date.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::tests {
namespace {

using game::TagName;
using text::phrase;

/// A value in the one form that its spellings share. Empty if it says nothing, or if the games' list has it.
std::string meaning_of(const std::string& name, const std::string& value) {
  const auto known = game::find_tag_name(name);
  if (known == TagName::result || known == TagName::fen || known == TagName::set_up || known == TagName::variant)
    return "";
  const bool is_date = known == TagName::date || known == TagName::event_date || known == TagName::utc_date;
  const auto dates = is_date ? text::read_date(value).dates : std::vector<std::string>();
  const std::string& meant = dates.size() == 1 ? dates.front() : value;
  return meant == "?" || meant == "????.??.??" ? "" : meant;
}

/// For each token, whether it is a parenthesis of a variation that has a move.
std::vector<bool> parentheses_around_moves(std::span<const Token> tokens) {
  std::vector<bool> around(tokens.size());
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind == TokenKind::variation_start) open.push_back(i);
    if (open.empty()) continue;
    if (tokens[i].is_move()) around[open.back()] = true;
    if (tokens[i].kind != TokenKind::variation_end) continue;
    around[i] = around[open.back()];
    open.pop_back();
  }
  return around;
}

/// As in `(1972)`: it stands in parentheses that hold no move, and has no period.
bool is_remark_in_figures(const reader::Section& section, std::size_t number) {
  if (section.tokens[number].kind != TokenKind::move_number || section.text_of(section.tokens[number]).ends_with('.'))
    return false;
  std::size_t opener = number;
  while (opener > 0 && section.tokens[opener].kind != TokenKind::variation_start && !section.tokens[opener].is_move())
    --opener;
  return section.tokens[opener].kind == TokenKind::variation_start &&
         opener + game::empty_variation_at(section, opener).size() > number;
}

class ContentReader {
 public:
  void take(const lint::JudgedGame& game) {
    add_tags(game);
    const std::span<const Token> tokens = game.section.tokens;
    const std::vector<bool> around_moves = parentheses_around_moves(tokens);
    auto ply = game.plies.begin();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      for (; ply != game.plies.end() && (*ply).token == i; ++ply) content_.moves.push_back(to_uci((*ply).move, true));
      if (around_moves[i]) content_.moves.emplace_back(game.text_of(tokens[i].span));
      const std::string_view text = game.text_of(tokens[i].span);
      const bool stands_for_move = i > 0 && tokens[i - 1].kind == TokenKind::move_number &&
                                   tokens[i].kind == TokenKind::suffix && text.find('!') == std::string_view::npos;
      stands_for_move || is_remark_in_figures(game.section, i) ? add_words(text) : add_remark(tokens[i], text);
    }
    if (!game.is_game()) return;
    content_.games.push_back(phrase("{} after {} moves", to_string(game.result), content_.moves.size()));
    if (game.start)
      content_.games.back() += phrase(" from {} in {}", to_fen(*game.rules, *game.start), index_of(game.variant));
  }

  Content finish() { return std::move(content_); }

 private:
  void add_tags(const lint::JudgedGame& game) {
    std::map<std::string, std::vector<std::string>> values;
    for (const Tag& tag : game.section.tags) {
      const std::string name = game::proper_tag_name(tag, game.section.text);
      const std::string value = meaning_of(name, tag_value(tag, game.section.text));
      std::vector<std::string>& so_far = values[name];
      if (!value.empty() && (so_far.empty() || so_far.back() != value)) so_far.push_back(value);
    }
    for (const auto& [name, list] : values) {
      for (const std::string& value : list)
        content_.tags.push_back(phrase("game {}: {} is {}", game.number, name, value));
    }
  }

  void add_remark(const Token& token, std::string_view text) {
    if (token.is_comment()) add_words(comment_body(text));
    if (token.kind == TokenKind::result_in_variation || token.kind == TokenKind::bare_remark)
      add_words(remark_body(text));
    if (token.is_annotation()) add_words(nag_of(text) ? phrase("${}", *nag_of(text)) : "draw offer");
    if (token.kind == TokenKind::escape_line) add_words(text.substr(1));
    if (token.kind == TokenKind::stray_text) add_words(text);
  }

  void add_words(std::string_view text) {
    while (!(text = trim(text)).empty()) {
      std::string word(text.begin(), std::find_if(text.begin(), text.end(), is_blank));
      text.remove_prefix(word.size());
      // A comment cannot hold braces, and a forfeit's result becomes a comment.
      std::replace(word.begin(), word.end(), '{', '(');
      std::replace(word.begin(), word.end(), '}', ')');
      if (word != "double" && word != "forfeit" && !reader::read_result(word).value_or(WrittenResult{}).is_uneven)
        content_.remarks.push_back(phrase("after {} moves: {}", content_.moves.size(), word));
    }
  }

  Content content_;
};

std::string first_difference(const std::vector<std::string>& before, const std::vector<std::string>& after) {
  const auto [lost, gained] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  if (lost == before.end() && gained == after.end()) return "";
  return phrase("{} became {}", lost == before.end() ? "nothing" : text::backticked(*lost),
                gained == after.end() ? "nothing" : text::backticked(*gained));
}

}  // namespace

Content content_of(std::string_view text, const lint::Settings& settings, Scope scope) {
  ContentReader reader;
  const auto take = [&](const lint::JudgedGame& game) {
    if (scope == Scope::all || (game.is_game() && game.is_valid)) reader.take(game);
  };
  shared_linter().lint({text}, settings, {.on_section = take});
  Content content = reader.finish();
  if (scope == Scope::valid_games) content.remarks.clear();
  // A suppression comment above the tags moves below them, past any other remark there.
  if (text.find("pgnlint") != std::string_view::npos) std::sort(content.remarks.begin(), content.remarks.end());
  return content;
}

std::string difference(const Content& before, const Content& after) {
  for (const auto list : {&Content::games, &Content::moves, &Content::tags, &Content::remarks}) {
    if (std::string found = first_difference(before.*list, after.*list); !found.empty()) return found;
  }
  return "";
}

}  // namespace pgnlint::tests
