#include "repair/search.hpp"

#include <bit>

#include "chess/san.hpp"
#include "repair/beam.hpp"
#include "repair/credibility.hpp"
#include "repair/slip_weights.hpp"

namespace pgnlint::repair {
namespace {

constexpr Cost worth_telling = 700;
constexpr std::size_t tokens_per_position = 64;  // In the time that they take.
constexpr std::size_t most_close_lines = 64;
constexpr std::size_t most_suggested_lines = 12;
constexpr std::size_t convincing_words = 16;
constexpr std::size_t usual_columns = 70;  // A short line has little outlook, so its beam is wider.
constexpr std::size_t bearing_words = 6;
constexpr Cost dearest_plain_slip = 1000;

/// The other sheet's last moves have helped to choose the line, but they are not this sheet's.
bool is_past_own_sheet(const Column& column, const WrittenLine& written) { return column.word == written.words.size(); }

Repair repair_from(const Line& line, const WrittenLine& written, std::span<const Column> columns) {
  Repair repair{line.cost};
  chess::Position position = written.start;
  for (const Decision& step : line.steps) {
    const Column& column = columns[step.column];
    if (is_past_own_sheet(column, written)) break;
    const bool has_word = column.own && step.kind != Decision::Kind::not_written;
    const std::size_t ply = repair.moves.size();
    if (has_word) repair.plies_of_words.push_back(ply);
    if (step.kind == Decision::Kind::not_played) {
      if (has_word && column.own->word().kind != Word::Kind::question_marks)
        repair.changes.push_back({Change::Kind::not_played, column.word, ply});
      continue;
    }
    if (!has_word || written.move_named(column.word, position) != step.move) {
      repair.changes.push_back({has_word ? Change::Kind::miswritten : Change::Kind::not_written, column.word, ply,
                                to_san(*written.rules, position, step.move)});
    }
    repair.moves.push_back(step.move);
    written.rules->play(position, step.move);
  }
  return repair;
}

/// The weights are those of a hasty writer. Each time that a sheet has half as many slips, so is one more half as
/// likely.
Cost surcharge_for(const Line& best) {
  const auto slips =
      std::count_if(best.steps.begin(), best.steps.end(), [](const Decision& step) { return step.is_slip(); });
  const std::size_t care =
      best.steps.size() / (slip::plies_for_each * static_cast<std::size_t>(std::max<std::ptrdiff_t>(slips - 1, 1)));
  return half_as_likely * static_cast<Cost>(std::bit_width(care / 2));
}

/// Whether a line's last plies need more than a plain slip, and too few follow the failed word to bear that out.
bool rests_on_guess(const Line& line, std::size_t failed) {
  Cost of_slips = 0;
  for (const Decision& step : line.steps) {
    if (step.column + convincing_words > failed) of_slips += step.slip_cost;
  }
  return of_slips >= dearest_plain_slip && line.steps.back().column < failed + bearing_words;
}

Lattice search(const WrittenLine& line, std::span<const Column> columns, Effort& effort) {
  const std::size_t width = effort.take_width(columns.size(), line.tokens_read);
  Lattice lattice = width == 0 ? Lattice() : search_beam(*line.rules, line.start, columns, width);
  lattice.weigh(0);
  if (const std::vector<Line> best = lattice.best_lines(0, 1, 0); !best.empty())
    lattice.weigh(surcharge_for(best.front()));
  return lattice;
}

}  // namespace

std::size_t Effort::take_width(std::size_t columns, std::size_t tokens_read) {
  left_for_game_ -= std::min(left_for_game_, tokens_read / tokens_per_position);
  const std::size_t width = std::min({usual_width_ * std::clamp<std::size_t>(usual_columns / columns, 1, 4),
                                      most_for_line_ / columns, left_for_game_ / columns});
  left_for_game_ = width == 0 ? 0 : left_for_game_ - width * columns;
  return width;
}

std::vector<Repair> search_repairs(const WrittenLine& line, std::span<const Column> columns, Effort& effort) {
  const std::vector<Line> lines =
      search(line, columns, effort).best_lines(worth_telling, 2 * columns.size() + most_close_lines, columns.size());
  if (lines.empty() || !is_credible(lines.front(), columns, columns.size())) return {};
  std::vector<Repair> repairs;
  repairs.reserve(lines.size());
  for (const Line& each : lines) repairs.push_back(repair_from(each, line, columns));
  return repairs;
}

std::vector<Repair> search_first_changes(const WrittenLine& line, Effort& effort) {
  const std::vector<Column> columns = columns_of(line);
  std::vector<Repair> repairs;
  for (const Line& each : search(line, columns, effort).best_lines(worth_telling, most_close_lines, line.failed)) {
    if (rests_on_guess(each, line.failed)) continue;
    if (is_credible(each, columns, line.failed + convincing_words)) repairs.push_back(repair_from(each, line, columns));
    // Where the best line does not fit, those behind it are no help either.
    if (repairs.empty() || repairs.size() == most_suggested_lines) break;
  }
  return repairs;
}

}  // namespace pgnlint::repair
