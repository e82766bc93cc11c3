#include "rewrite/closing.hpp"

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "game/result_signal.hpp"
#include "game/tokens.hpp"
#include "text/phrase.hpp"

namespace pgnlint::rewrite {
namespace {

struct Phrase {
  std::string_view words;
  std::optional<Result> result{};
};

// The longer of two that end alike comes first.
constexpr std::array closing_phrases{Phrase{"white resigns", Result::black_wins},
                                     Phrase{"white resigned", Result::black_wins},
                                     Phrase{"white resign", Result::black_wins},
                                     Phrase{"black resigns", Result::white_wins},
                                     Phrase{"black resigned", Result::white_wins},
                                     Phrase{"black resign", Result::white_wins},
                                     Phrase{"resigns"},
                                     Phrase{"resigned"},
                                     Phrase{"resign"},
                                     Phrase{"aufgegeben"},
                                     Phrase{"aufgabe"},
                                     Phrase{"aufg"},
                                     Phrase{"abandon"},
                                     Phrase{"abandona"},
                                     Phrase{"abbandona"},
                                     Phrase{"draw agreed", Result::draw},
                                     Phrase{"draw", Result::draw},
                                     Phrase{"drawn", Result::draw},
                                     Phrase{"remis", Result::draw},
                                     Phrase{"remise", Result::draw},
                                     Phrase{"nulle", Result::draw},
                                     Phrase{"tablas", Result::draw},
                                     Phrase{"patta", Result::draw}};

bool ends_as_move(std::string_view text) {
  text = trim(text);
  return text.substr(text.find_last_of(" \t\r\n") + 1).find_first_of("12345678?") != std::string_view::npos;
}

/// From the start of the numbers before a word that opens its token.
Span with_number(const reader::Section& section, std::size_t token, Span word) {
  if (word.offset != section.tokens[token].span.offset) return word;
  while (token > 0 && section.tokens[token - 1].kind == TokenKind::move_number) --token;
  return Span::between(section.tokens[token].span.offset, word.end());
}

}  // namespace

std::optional<game::ResultSignal> illegal_signal_of(const game::Game& game, bool has_other_sheet) {
  auto signal = game.main_line_is_whole ? std::nullopt : game::result_signal_of(game);
  if (!signal || signal->has_both_kings) return signal;
  const auto is_refused = [&](const game::Fact& fact) {
    return fact.breaks_line() && fact.token == signal->tokens.back();
  };
  return !has_other_sheet && !signal->ends_with_capture && std::any_of(game.facts.begin(), game.facts.end(), is_refused)
             ? signal
             : std::nullopt;
}

Result known_result_of(const game::Game& game) {
  return game.result == Result::unknown && game.outcome.tag ? game.outcome.tag->written.result : game.result;
}

std::optional<ClosingWord> closing_word_of(const game::Game& game) {
  const std::span<const Token> tokens = game.section.tokens;
  const auto last = std::find_if(tokens.rbegin(), tokens.rend(),
                                 [](const Token& token) { return !token.is_result() && !token.is_comment(); });
  if (last == tokens.rend() || (last->kind != TokenKind::bare_remark && last->kind != TokenKind::unreadable))
    return std::nullopt;
  const std::string_view whole = game.text_of(last->span);
  const std::string_view text = whole.substr(0, whole.find_last_not_of('.') + 1);
  for (const Phrase& each : closing_phrases) {
    const std::size_t start = text.size() - std::min(text.size(), each.words.size());
    if (!same_ignoring_case(text.substr(start), each.words) || (start > 0 && !is_blank(text[start - 1]))) continue;
    const auto token = static_cast<std::size_t>(&*last - tokens.data());
    const Token* before = start == 0 && token > 0 ? &tokens[token - 1] : nullptr;
    const bool follows_text = start > 0 || (before != nullptr && before->kind == TokenKind::unreadable);
    if (follows_text && !ends_as_move(start > 0 ? text.substr(0, start) : game.text_of(before->span))) break;
    ClosingWord word{token, Span::of(whole.substr(start), game.section.text), each.result};
    if (word.result || before == nullptr) return word;
    // Marks for an unread move leave open whose turn it is, and a number tells it.
    if (game::is_lone_question(game.section, token - 1)) break;
    if (before->kind == TokenKind::move_number)
      word.result = game.text_of(before->span).ends_with("..") ? Result::white_wins : Result::black_wins;
    return word;
  }
  return std::nullopt;
}

RepairedLine as_comment(const game::Game& game, const ClosingWord& word) {
  const std::string written(game.text_of(word.span));
  return {{{with_number(game.section, word.token, word.span), text::phrase("{{written: {}}}", written)}},
          {{.offset = word.span.offset, .written = written}}};
}

Result result_told_by(const ClosingWord& word, const game::Game& game) {
  return word.result.value_or(game.end.turn == Color::white ? Result::black_wins : Result::white_wins);
}

text::Edits with_result(const game::Game& game, Result result) {
  const std::string score(to_string(result));
  text::Edits edits;
  if (const Tag* tag = game.tags.find(game::TagName::result)) edits.push_back({tag->value, score});
  if (game.result_token != nullptr) {
    edits.push_back({game.result_token->span, score});
  } else {
    const Token& last = game.section.tokens.back();
    edits.push_back({{last.span.end(), 0}, (last.kind == TokenKind::line_comment ? "\n" : " ") + score});
  }
  return edits;
}

}  // namespace pgnlint::rewrite
