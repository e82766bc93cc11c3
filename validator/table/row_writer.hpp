#pragma once

#include "fields/column.hpp"
#include "table/cell_writer.hpp"

namespace pgnlint::table {

/// Writes rows of CSV or JSON.
class RowWriter {
 public:
  /// The columns must outlive the writer.
  RowWriter(const std::vector<fields::Column>& columns, Dialect dialect);

  void write_header(text::Buffer& out) const;
  void write_game(fields::GameCells& cells, const Outlet& outlet) const;

  /// Writes once what all the rows of the game's positions share.
  void begin_positions(fields::GameCells& cells);
  void write_position(fields::PositionCells& cells, const Outlet& outlet) const;

 private:
  /// A cell that differs from row to row.
  struct Gap {
    std::size_t offset;  // In the shared text.
    const fields::Field* field;
    char* (*spell)(const fields::PositionCells&, char*);
    bool is_quoted;  // If it is spelled.
  };

  void write_lone_cell(const Outlet& outlet, const fields::Value& value) const;
  void write(const Outlet& outlet, const fields::Value& value) const {
    is_lone_csv_cell_ ? write_lone_cell(outlet, value) : write_cell(outlet, dialect_, value);
  }

  const std::vector<fields::Column>& columns_;
  Dialect dialect_;
  bool is_lone_csv_cell_;
  std::vector<std::string> leads_;  // What stands before each cell.
  std::string_view ending_;
  text::Buffer shared_;
  std::vector<Gap> gaps_;
};

}  // namespace pgnlint::table
