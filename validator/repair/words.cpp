#include "repair/words.hpp"

#include "base/characters.hpp"
#include "game/reading.hpp"
#include "game/tokens.hpp"
#include "reader/read_move.hpp"

namespace pgnlint::repair {
namespace {

constexpr std::uint32_t longest_run = 200;  // Of unreadable moves, in bytes.

/// `N?`, `?e1` or `?6`, which the grammar has taken apart.
std::optional<Word> half_read_move_at(const reader::Section& section, std::size_t index) {
  const Token& first = section.tokens[index];
  const bool is_letter = first.kind == TokenKind::glyph && section.language->role_of(section.text_of(first));
  if (!is_letter && !game::is_lone_question(section, index)) return std::nullopt;
  Span span = first.span;
  for (const Token& token : section.tokens.subspan(index + 1)) {
    if (token.kind == TokenKind::missing_space) continue;
    const std::string_view text = section.text_of(token);
    const bool is_piece = token.span.offset == span.end() && token.kind != TokenKind::result &&
                          text.find_first_of(" \t\r\n.!$(){};") == std::string_view::npos;
    if (!is_piece || span.length + text.size() > longest_move) break;
    span.length += token.span.length;
  }
  const std::string_view text = section.text_of(span);
  if (span == first.span || text.find('?') == std::string_view::npos) return std::nullopt;
  return Word{Word::Kind::fragment, index, span, {}, clue_in_fragment(text, *section.language)};
}

/// `N f3`
std::optional<Word> spaced_move_at(const reader::Section& section, std::size_t index) {
  const auto tokens = section.tokens.subspan(index);
  const std::string letter(section.text_of(tokens[0]));
  if (tokens.size() < 2 || !section.language->role_of(letter)) return std::nullopt;
  const auto move =
      reader::read_move(letter + std::string(section.text_of(tokens[1]).substr(0, 16)), *section.language);
  if (!move) return std::nullopt;
  return Word{
      Word::Kind::fragment, index, Span::between(tokens[0].span.offset, tokens[1].span.end()), {}, clue_in(*move)};
}

/// `e4e5`, where the replay has found it to be two moves.
std::vector<Word> joined_moves_at(const game::Game& game, std::size_t index) {
  const auto fact = std::partition_point(game.facts.begin(), game.facts.end(),
                                         [&](const game::Fact& each) { return each.token < index; });
  if (fact == game.facts.end() || fact->token != index || fact->kind != game::Fact::Kind::joined_moves) return {};
  const Span whole = game.section.tokens[index].span;
  for (std::uint32_t length = whole.length - 1; length > 0; --length) {
    std::vector<Word> words;
    for (const Span part : {Span{whole.offset, length}, Span::between(whole.offset + length, whole.end())}) {
      if (const auto move = reader::read_move(game.text_of(part), *game.section.language);
          move && move->names_target_rank)
        words.push_back({Word::Kind::move, index, part, *move, clue_in(*move)});
    }
    if (words.size() == 2) return words;
  }
  return {};
}

/// One token holds all that stand side by side. A remark of several words stays one.
std::vector<Word> unreadable_words_at(const reader::Section& section, std::size_t index) {
  const Span whole = section.tokens[index].span;
  std::vector<Word> words;
  for (std::string_view rest = whole.length <= longest_run ? section.text_of(section.tokens[index]) : "";
       !rest.empty();) {
    const std::string_view text(rest.begin(), std::find_if(rest.begin(), rest.end(), is_blank));
    words.push_back({is_prose(text) ? Word::Kind::prose : Word::Kind::fragment,
                     index,
                     Span::of(text, section.text),
                     {},
                     clue_in_fragment(text, *section.language)});
    rest = trim(rest.substr(text.size()));
  }
  const bool is_remark =
      words.empty() ||
      (std::any_of(words.begin(), words.end(), [](const Word& word) { return word.kind == Word::Kind::prose; }) &&
       std::none_of(words.begin(), words.end(), [](const Word& word) { return word.clue.rank.has_value(); }) &&
       section.text_of(whole).find('x') == std::string_view::npos);
  return is_remark ? std::vector<Word>{{Word::Kind::prose, index, whole}} : words;
}

}  // namespace

std::vector<Word> words_at(const game::Game& game, std::size_t index) {
  const reader::Section& section = game.section;
  const Token& token = section.tokens[index];
  if (token.is_move()) {
    if (std::vector<Word> joined = joined_moves_at(game, index); !joined.empty()) return joined;
    const WrittenMove written = game::written_move(section, token);
    return {{Word::Kind::move, index, token.span, written, clue_in(written)}};
  }
  if (const auto half_read = half_read_move_at(section, index)) return {*half_read};
  if (game::stands_for_move(section, index)) return {{Word::Kind::fragment, index, token.span}};
  if (game::is_lone_question(section, index)) return {{Word::Kind::question_marks, index, token.span}};
  if (token.kind != TokenKind::unreadable) return {};
  if (const auto spaced = spaced_move_at(section, index)) return {*spaced};
  return unreadable_words_at(section, index);
}

bool is_markup(const reader::Section& section, const Token& token) {
  std::string_view text = section.text_of(token);
  if (token.kind != TokenKind::unreadable || text == "<?>") return false;
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);  // `[illegible]`
  return text.find_first_of("{}[]<>&*\\%\"") != std::string_view::npos;
}

}  // namespace pgnlint::repair
