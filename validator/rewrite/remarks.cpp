#include "rewrite/remarks.hpp"

#include "chess/san.hpp"
#include "game/tokens.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::rewrite {
namespace {

using repair::Column;
using repair::Word;
using repair::WrittenLine;
using text::phrase;

constexpr std::size_t shortest_hopeless_run = 4;

bool is_unread(const Column& column) {
  const auto says_nothing = [](const auto& costs) { return !costs || costs->word().clue.parts() == 0; };
  return column.own && column.own->word().kind != Word::Kind::prose && says_nothing(column.own) &&
         says_nothing(column.other);
}

bool plays_to_the_end(const WrittenLine& line, std::size_t first_word, chess::Position position) {
  for (std::size_t word = first_word; word < line.words.size(); ++word) {
    if (line.words[word].kind != Word::Kind::move) continue;
    const auto move = line.move_named(word, position);
    if (!move) return false;
    line.rules->play(position, *move);
  }
  return true;
}

}  // namespace

Remarks signs_of_lost_moves(const game::Game& game) {
  for (const game::Fact& fact : game.facts) {
    const Span span = game.section.tokens[fact.token].span;
    const auto remark = [&](std::string_view doubt) {
      return Remarks{{span.offset, phrase("is legal as it stands, and so is not changed, though {} {}",
                                          text::backticked(game.text_of(span)), doubt)}};
    };
    if (fact.kind == game::Fact::Kind::wrong_number) return remark("is not the number of its move");
    if (game::is_lone_question(game.section, fact.token)) return remark("may stand for a move");
  }
  return {};
}

Remarks unread_runs(const WrittenLine& line, std::span<const Column> columns) {
  Remarks remarks;
  for (auto first = columns.begin(); (first = std::find_if(first, columns.end(), is_unread)) != columns.end();) {
    const auto end = std::find_if_not(first, columns.end(), is_unread);
    if (const auto plies = static_cast<std::size_t>(end - first); plies >= shortest_hopeless_run)
      remarks.push_back({line.words[first->word].span.offset,
                         phrase("has {} unread plies in a row, which can only be guessed", plies)});
    first = end;
  }
  return remarks;
}

Remarks disagreements(const game::Game& game, const OtherSheet& other) {
  if (!game.start) return {};
  const WrittenLine line = repair::main_line_of(game);
  const auto columns = columns_of(line, other.line);
  if (!columns && !line.words.empty()) return {{game.heading().offset, "has little in common with the other sheet"}};
  Remarks remarks;
  chess::Position position = line.start;
  for (const Column& column : columns.value_or(std::vector<Column>())) {
    const auto ours = column.own ? line.move_named(column.word, position) : std::nullopt;
    if (!ours) continue;
    const bool has_move = column.other && column.other->word().kind == Word::Kind::move;
    const auto theirs = has_move
                            ? game::interpret(*line.rules, position, column.other->word().written, *line.language).move
                            : std::nullopt;
    if (theirs && theirs != ours && plays_to_the_end(line, column.word + 1, line.rules->after(position, *theirs))) {
      remarks.push_back({line.words[column.word].span.offset,
                         phrase("has `{}` for {}'s move {}, and the other sheet's `{}` fits too",
                                line.spelling(to_san(*line.rules, position, *ours)), position.turn,
                                position.fullmove_number, line.spelling(to_san(*line.rules, position, *theirs)))});
    }
    line.rules->play(position, *ours);
  }
  if (game.result != other.result && game.result != Result::unknown && other.result != Result::unknown)
    remarks.push_back({game.result_span().offset,
                       phrase("ends `{}`, but the other sheet `{}`", to_string(game.result), to_string(other.result))});
  return remarks;
}

}  // namespace pgnlint::rewrite
