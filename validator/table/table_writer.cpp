#include "table/table_writer.hpp"

#include <utility>

#include "table/draw.hpp"

namespace pgnlint::table {
namespace {

using Form = TablePlan::Form;

/// Writes the chosen positions of one game that has a start.
class PositionWriter {
 public:
  PositionWriter(const TablePlan& plan, const lint::JudgedGame& game, Rows& rows, const Outlet& outlet)
      : plan_(plan),
        game_(game),
        rows_(rows),
        outlet_(outlet),
        style_(plan.style),
        first_ply_(plan.final_only ? game.main_line_plies : plan.first_ply),
        last_ply_(plan.last_ply) {
    style_.counters = plan.form == Form::fen;
    if (!plan.per_game) return;
    // With the number alone, the games of a folder of one-game files would all give the same plies.
    const std::uint64_t identity = game.number ^ game.end.board.occupied().bits();
    lottery_.emplace(Draw(plan.seed, identity, Draw::Use::positions), *plan.per_game, count_candidates());
  }

  [[gnu::noinline]] void write_rows(const RowWriter& writer, PositionCells& cells) {
    for_each_chosen([&](const chess::Position& position, const game::Step* step) {
      cells.move_to(step);
      writer.write_position(cells, outlet_);
      end_row(position);
    });
  }

  [[gnu::noinline]] void write_lines() {
    if (plan_.with_variations)
      return for_each_chosen(
          [&](const chess::Position& position, const game::Step* /*step*/) { write_line(position); });
    if (plan_.final_only) return write_line(game_.end);
    if (is_chosen(0)) write_line(*game_.start);
    write_main_line();
  }

 private:
  bool is_in_range(std::uint32_t ply) const { return ply >= first_ply_ && ply <= last_ply_; }
  /// Ask once for each position, in their order.
  bool is_chosen(std::uint32_t ply) { return is_in_range(ply) && (!lottery_ || lottery_->takes_next()); }

  std::uint32_t count_candidates() const {
    const auto plies = std::count_if(game_.plies.begin(), game_.plies.end(), [&](const game::Ply& ply) {
      return (ply.depth == 0 || plan_.with_variations) && is_in_range(ply.number);
    });
    return static_cast<std::uint32_t>(plies) + (is_in_range(0) ? 1 : 0);
  }

  template <typename Write>
  void for_each_chosen(Write write) {
    if (is_chosen(0)) write(*game_.start, nullptr);
    walk(game_, plan_.with_variations, [&](const game::Step& step) {
      if (is_chosen(step.ply.number)) write(step.after, &step);
    });
  }

  /// The hot loop. The moves are known to be legal, and a FEN does not show checks.
  void write_main_line() {
    const bool is_standard = game_.rules == &chess::standard_rules();
    chess::Position position = *game_.start;
    for (const game::Ply ply : game_.plies) {
      if (ply.depth != 0) continue;
      if (ply.number > last_ply_) break;
      if (is_standard && ply.move.kind == chess::MoveKind::ordinary) [[likely]] {
        position.advance_ordinary({position.turn, ply.move.role}, ply.move.from, ply.move.to);
      } else {
        game_.rules->play(position, ply.move);
      }
      if (is_chosen(ply.number)) write_line(position);
    }
  }

  [[gnu::always_inline]] void write_line(const chess::Position& position) {
    text::Buffer& out = rows_.text;
    char* end = write_fen(out.room_for(chess::max_fen_bytes + 1), *game_.rules, position, style_);
    if (plan_.form == Form::epd_with_result) [[unlikely]] {
      out.extend_to(end);
      ((out += " c9 \"") += to_string(game_.result)) += "\";\n";
    } else {
      *end = '\n';
      out.extend_to(end + 1);
    }
    end_row(position);
  }

  [[gnu::always_inline]] void end_row(const chess::Position& position) {
    if (plan_.unique) rows_.keyed.push_back({rows_.text.size(), key_of(*game_.rules, position)});
    ++rows_.count;
    outlet_.hand_on_if_full();
  }

  const TablePlan& plan_;
  const lint::JudgedGame& game_;
  Rows& rows_;
  Outlet outlet_;
  FenStyle style_;
  std::uint32_t first_ply_;
  std::uint32_t last_ply_;
  std::optional<Lottery> lottery_;
};

}  // namespace

TableWriter::TableWriter(const TablePlan& plan)
    : plan_(plan), row_writer_(plan.columns, plan.dialect), needs_notes_(plan.needs(Need::notes)) {}

bool TableWriter::needs_numbers() const { return plan_.per_game || plan_.needs(Need::game_numbers); }

std::string TableWriter::header() const {
  text::Buffer text;
  if (plan_.form == Form::columns) row_writer_.write_header(text);
  return std::string(text.view());
}

void TableWriter::take_fault(const findings::Fault& fault) {
  if (!needs_notes_ || !fault.is_about_move) return;
  notes_.offsets.push_back(fault.span.offset);
  notes_.messages.push_back(fault.message);
}

void TableWriter::write(const lint::JudgedGame& game, const Source& source, Rows& rows, const Outlet& outlet) {
  const Notes notes = std::exchange(notes_, {});
  if (!game.is_game()) return;
  const bool has_failed = !game.is_valid || (game.warnings > 0 && plan_.warnings_fail);
  if (has_failed) ++rows.games_left_out;
  if (has_failed && (game.is_valid || !plan_.partial)) return;
  GameCells game_cells(game, source, plan_.style);
  if (plan_.subject == Subject::game) {
    row_writer_.write_game(game_cells, outlet);
    ++rows.count;
  } else if (game.start && plan_.form == Form::columns) {
    PositionCells cells(game_cells, notes);
    row_writer_.begin_positions(game_cells);
    PositionWriter(plan_, game, rows, outlet).write_rows(row_writer_, cells);
  } else if (game.start) {
    PositionWriter(plan_, game, rows, outlet).write_lines();
  }
}

}  // namespace pgnlint::table
