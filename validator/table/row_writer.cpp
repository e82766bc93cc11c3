#include "table/row_writer.hpp"

#include "text/json_writer.hpp"

namespace pgnlint::table {

RowWriter::RowWriter(const std::vector<Column>& columns, Dialect dialect)
    : columns_(columns),
      dialect_(dialect),
      is_lone_csv_cell_(dialect != Dialect::json && columns.size() == 1),
      ending_(dialect == Dialect::json ? "}\n" : "\n") {
  for (const Column& column : columns) {
    text::Buffer lead;
    if (!leads_.empty() || dialect == Dialect::json) lead += leads_.empty() ? '{' : ',';
    if (dialect == Dialect::json) text::JsonWriter(lead).key(column.name);
    leads_.emplace_back(lead.view());
  }
}

void RowWriter::write_header(text::Buffer& out) const {
  if (dialect_ == Dialect::json) return;
  for (std::size_t i = 0; i < columns_.size(); ++i) write({out += leads_[i]}, Text{columns_[i].name});
  out += ending_;
}

// CSV readers skip an empty line, which would lose the row.
void RowWriter::write_lone_cell(const Outlet& outlet, const Value& value) const {
  const auto* line = std::get_if<MainLine>(&value);
  std::string room;
  const bool is_empty = line != nullptr ? line->game->main_line_plies == 0 : plain_text(value, room).empty();
  if (!is_empty) return write_cell(outlet, dialect_, value);
  outlet.text += "\"\"";
}

void RowWriter::write_game(GameCells& cells, const Outlet& outlet) const {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    outlet.text += leads_[i];
    write(outlet, columns_[i].of_game(cells));
  }
  outlet.text += ending_;
}

void RowWriter::begin_positions(GameCells& cells) {
  shared_.clear();
  gaps_.clear();
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const Column& column = columns_[i];
    shared_ += leads_[i];
    if (!column.is_tag() && column.field->of_position != nullptr) {
      gaps_.push_back({shared_.size(), column.field->of_position});
    } else {
      write({shared_}, column.of_game(cells));
    }
  }
  shared_ += ending_;
}

void RowWriter::write_position(PositionCells& cells, const Outlet& outlet) const {
  const char* shared = shared_.view().data();
  std::size_t copied = 0;
  for (const Gap& gap : gaps_) {
    outlet.text += {shared + copied, gap.offset - copied};
    copied = gap.offset;
    write(outlet, gap.fill(cells));
  }
  outlet.text += shared_.view().substr(copied);
}

}  // namespace pgnlint::table
