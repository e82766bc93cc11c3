#include "table/table_writer.hpp"

#include "select/position_choice.hpp"

namespace pgnlint::table {
namespace {

using Form = TablePlan::Form;

/// Writes the chosen positions of one game that has a start.
class PositionWriter {
 public:
  PositionWriter(const TablePlan& plan, fields::GameCells& cells, Rows& rows, const Outlet& outlet)
      : plan_(plan),
        game_(cells.game()),
        rows_(rows),
        outlet_(outlet),
        style_(plan.style),
        choice_(plan.positions, cells) {
    style_.counters = plan.form == Form::fen;
  }

  [[gnu::noinline]] void write_rows(const RowWriter& writer, fields::PositionCells& cells) {
    choice_.for_each([&](const chess::Position& position, const game::Step* step) {
      cells.move_to(step);
      writer.write_position(cells, outlet_);
      end_row(position);
    });
  }

  [[gnu::noinline]] void write_lines() {
    if (plan_.positions.with_variations)
      return choice_.for_each(
          [&](const chess::Position& position, const game::Step* /*step*/) { write_line(position); });
    if (plan_.positions.final_only && choice_.takes_whole_range()) return write_line(game_.end);
    if (choice_.takes_start()) write_line(*game_.start);
    write_main_line();
  }

 private:
  /// The hot loop.
  void write_main_line() {
    game::FenWalker walker(game_);
    for (const game::Ply ply : game_.plies) {
      if (ply.depth != 0) continue;
      if (ply.number > choice_.last_ply()) break;
      walker.play(ply.move);
      if (choice_.takes(ply)) write_line(walker.position());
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
    if (plan_.positions.unique) rows_.keyed.push_back({rows_.text.size(), key_of(*game_.rules, position)});
    ++rows_.count;
    outlet_.hand_on_if_full();
  }

  const TablePlan& plan_;
  const lint::JudgedGame& game_;
  Rows& rows_;
  Outlet outlet_;
  FenStyle style_;
  select::PositionChoice choice_;
};

}  // namespace

std::string TableWriter::header() const {
  text::Buffer text;
  if (plan_.form == Form::columns) row_writer_.write_header(text);
  return std::string(text.view());
}

void TableWriter::write(fields::GameCells& game_cells, Rows& rows, const std::function<void()>& hand_on) {
  const lint::JudgedGame& game = game_cells.game();
  const Outlet outlet{rows.text, Rows::full_weight, &hand_on};
  if (plan_.fails(game)) ++rows.games_left_out;
  if (plan_.leaves_out(game)) return;
  if (plan_.subject == fields::Subject::game) {
    row_writer_.write_game(game_cells, outlet);
    ++rows.count;
  } else if (game.start && plan_.form == Form::columns) {
    fields::PositionCells cells(game_cells);
    row_writer_.begin_positions(game_cells);
    PositionWriter(plan_, game_cells, rows, outlet).write_rows(row_writer_, cells);
  } else if (game.start) {
    PositionWriter(plan_, game_cells, rows, outlet).write_lines();
  }
}

}  // namespace pgnlint::table
