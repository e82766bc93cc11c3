#include "table/row_writer.hpp"

#include <cstring>

#include "text/json_writer.hpp"

namespace pgnlint::table {
namespace {

constexpr std::size_t copied_at_once = 16;

/// Both sides must have `copied_at_once` bytes to spare. Most pieces are a comma, and not worth a call.
char* copy_padded(const char* from, std::size_t size, char* to) {
  std::memcpy(to, from, copied_at_once);
  if (size > copied_at_once) std::memcpy(to, from, size);
  return to + size;
}

}  // namespace

RowWriter::RowWriter(const std::vector<fields::Column>& columns, Dialect dialect)
    : columns_(columns),
      dialect_(dialect),
      is_lone_csv_cell_(dialect != Dialect::json && columns.size() == 1),
      ending_(dialect == Dialect::json ? "}\n" : "\n") {
  for (const fields::Column& column : columns) {
    text::Buffer lead;
    if (!leads_.empty() || dialect == Dialect::json) lead += leads_.empty() ? '{' : ',';
    if (dialect == Dialect::json) text::JsonWriter(lead).key(column.name);
    leads_.emplace_back(lead.view());
  }
}

void RowWriter::write_header(text::Buffer& out) const {
  if (dialect_ == Dialect::json) return;
  for (std::size_t i = 0; i < columns_.size(); ++i) write({out += leads_[i]}, fields::Text{columns_[i].name});
  out += ending_;
}

// CSV readers skip an empty line, which would lose the row.
void RowWriter::write_lone_cell(const Outlet& outlet, const fields::Value& value) const {
  const auto* line = std::get_if<fields::MainLine>(&value);
  std::string room;
  const bool is_empty = line != nullptr ? line->game->main_line_plies == 0 : fields::plain_text(value, room).empty();
  if (!is_empty) return write_cell(outlet, dialect_, value);
  outlet.text += "\"\"";
}

void RowWriter::write_game(fields::GameCells& cells, const Outlet& outlet) const {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    outlet.text += leads_[i];
    write(outlet, columns_[i].of_game(cells));
  }
  outlet.text += ending_;
}

void RowWriter::begin_positions(fields::GameCells& cells) {
  shared_.clear();
  gaps_.clear();
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const fields::Column& column = columns_[i];
    shared_ += leads_[i];
    if (column.varies_by_position()) {
      gaps_.push_back({shared_.size(), column.field, column.field->spell,
                       dialect_ == Dialect::json && column.field->type == fields::Type::text});
    } else {
      write({shared_}, column.of_game(cells));
    }
  }
  shared_ += ending_;
  std::fill_n(shared_.room_for(copied_at_once), copied_at_once, '\0');
}

void RowWriter::write_position(fields::PositionCells& cells, const Outlet& outlet) const {
  const std::string_view shared = shared_.view();
  const bool may_spell = cells.follows_real_move();
  const std::size_t room =
      shared.size() + copied_at_once + gaps_.size() * (fields::PositionCells::max_spelled_bytes + 2);
  char* out = outlet.text.room_for(room);
  std::size_t copied = 0;
  for (const Gap gap : gaps_) {
    out = copy_padded(shared.data() + copied, gap.offset - copied, out);
    copied = gap.offset;
    if (may_spell && gap.spell != nullptr) [[likely]] {
      if (gap.is_quoted) *out++ = '"';
      out = gap.spell(cells, out);
      if (gap.is_quoted) *out++ = '"';
    } else {
      outlet.text.extend_to(out);
      write(outlet, gap.field->of_position(cells));
      out = outlet.text.room_for(room);
    }
  }
  outlet.text.extend_to(copy_padded(shared.data() + copied, shared.size() - copied, out));
}

}  // namespace pgnlint::table
