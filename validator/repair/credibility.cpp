#include "repair/credibility.hpp"

namespace pgnlint::repair {
namespace {

// Doubt comes from the parts of a move: its role, its file and its rank. The limits lie between random text and the
// worst of the sheets that docs/performance.md names.
constexpr int unread_part = 3;
constexpr int wrong_part = 10;
constexpr int lost_or_surplus_ply = 20;
constexpr int most_for_two_plies = 7;
constexpr int most_besides = 8;
// A good start must not vouch for a bad stretch.
constexpr int cleared_by_each_ply = 5;
constexpr int most_in_a_stretch = 64;

int doubt_about(chess::Move move, const Clue& clue) {
  const bool castles = move.kind == chess::MoveKind::castling;
  if (clue.is_castling()) return castles ? 0 : 2 * wrong_part;
  if (clue.form == MoveForm::null) return move.kind == chess::MoveKind::null ? 0 : 3 * unread_part;
  const auto of_part = [](const auto& written, auto played) {
    return !written ? unread_part : written == played ? 0 : wrong_part;
  };
  if (clue.victim && !clue.file) return of_part(clue.role, move.role) + unread_part;
  return of_part(clue.role, move.role) + of_part(clue.file, move.destination().file()) +
         of_part(clue.rank, move.destination().rank());
}

int doubt_about(const Decision& step, const Word& word) {
  if (step.kind == Decision::Kind::played) return doubt_about(step.move, word.clue);
  return word.kind == Word::Kind::question_marks || word.kind == Word::Kind::prose ? 0 : lost_or_surplus_ply;
}

/// One sheet's word is enough.
int doubt_about(const Decision& step, const Column& column) {
  if (step.kind == Decision::Kind::not_written) return lost_or_surplus_ply;
  const int first = doubt_about(step, (column.own ? column.own : column.other)->word());
  return column.other ? std::min(first, doubt_about(step, column.other->word())) : first;
}

}  // namespace

bool is_credible(const Line& line, std::span<const Column> columns, std::size_t end) {
  int plies = 0;
  int in_all = 0;
  int in_stretch = 0;
  for (const Decision& step : line.steps) {
    if (step.column >= end) break;
    const int doubt = doubt_about(step, columns[step.column]);
    if (step.kind == Decision::Kind::not_played && doubt == 0) continue;
    ++plies;
    in_all += doubt;
    in_stretch = std::max(0, in_stretch + doubt - cleared_by_each_ply);
    if (in_stretch > most_in_a_stretch) return false;
  }
  return in_all <= most_besides + plies * most_for_two_plies / 2;
}

}  // namespace pgnlint::repair
