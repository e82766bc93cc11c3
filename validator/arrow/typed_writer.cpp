#include "arrow/typed_writer.hpp"

#include "select/position_choice.hpp"

namespace pgnlint::arrow {

TypedWriter::TypedWriter(const table::TablePlan& plan) : plan_(plan), last_sizes_(plan.columns.size()) {
  for (std::size_t i = 0; i < plan.columns.size() && plan.subject == fields::Subject::position; ++i) {
    const fields::Column& column = plan.columns[i];
    if (column.varies_by_position()) {
      varying_.push_back({i, column.field, ChosenLine::fill_for(*column.field)});
    } else {
      shared_.push_back({i, TypedColumn(column.type()), column.name == "file"});
    }
  }
}

void TypedWriter::begin_rows(TypedRows& rows) {
  for (std::size_t i = rows.columns.size(); i < plan_.columns.size(); ++i)
    rows.columns.emplace_back(plan_.columns[i].type()).reserve(last_sizes_[i], slab_);
}

void TypedWriter::end_rows(TypedRows& rows, std::size_t count) {
  for (const Shared& shared : shared_) {
    if (!shared.is_file) rows.columns[shared.index].append_copies(shared.cell, count);
  }
  for (std::size_t i = 0; i < last_sizes_.size(); ++i) last_sizes_[i] = rows.columns[i].sizes();
  for (const Shared& shared : shared_) {
    if (!shared.is_file) continue;
    const std::size_t total = rows.columns[shared.index].size() + count;
    if (total > file_column_.size()) file_column_.append_copies(shared.cell, total - file_column_.size());
    rows.columns[shared.index] = file_column_.share(total);
    last_sizes_[shared.index] = {};
  }
}

void TypedWriter::write(fields::GameCells& cells, TypedRows& rows, const std::function<void()>& hand_on) {
  const lint::JudgedGame& game = cells.game();
  if (plan_.leaves_out(game) || (plan_.subject == fields::Subject::position && !game.start)) {
    ++rows.games_left_out;
    return;
  }
  if (cells.file() != file_) {
    file_ = cells.file();
    file_column_ = TypedColumn(fields::Type::text);
  }
  begin_rows(rows);
  if (plan_.subject == fields::Subject::position) return write_positions(cells, rows, hand_on);
  for (std::size_t i = 0; i < plan_.columns.size(); ++i) rows.columns[i].append(plan_.columns[i].of_game(cells));
  end_rows(rows, 1);
}

void TypedWriter::write_positions(fields::GameCells& game_cells, TypedRows& rows,
                                  const std::function<void()>& hand_on) {
  std::size_t shared_bytes = 0;
  for (Shared& shared : shared_) {
    shared.cell.clear();
    shared_bytes += shared.cell.append(plan_.columns[shared.index].of_game(game_cells));
  }
  const lint::JudgedGame& game = game_cells.game();
  // A column that is filled in one go ties all rows of the game to one batch.
  const bool fills = shared_bytes * game.main_line_plies < TypedRows::full_weight && line_.choose(plan_, game_cells);
  bool has_open_cells = plan_.positions.unique || !fills;
  for (const Varying& varying : varying_) {
    if (fills && varying.fill != nullptr) {
      (line_.*varying.fill)(rows.columns[varying.index]);
    } else {
      has_open_cells = true;
    }
  }
  if (!has_open_cells) return end_rows(rows, line_.count());

  fields::PositionCells cells(game_cells);
  std::size_t weight = rows.weight();
  std::size_t count = 0;
  select::PositionChoice(plan_.positions, game_cells)
      .for_each([&](const chess::Position& position, const game::Step* step) {
        if (weight >= TypedRows::full_weight && !fills) [[unlikely]] {
          end_rows(rows, std::exchange(count, 0));
          hand_on();
          begin_rows(rows);
          weight = 0;
        }
        cells.move_to(step);
        for (const Varying& varying : varying_) {
          if (!fills || varying.fill == nullptr)
            weight += rows.columns[varying.index].append(varying.field->of_position(cells));
        }
        if (plan_.positions.unique) rows.keys.push_back(key_of(*game.rules, position));
        weight += shared_bytes;
        ++count;
      });
  end_rows(rows, count);
}

}  // namespace pgnlint::arrow
