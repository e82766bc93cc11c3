#pragma once

#include "table/row_writer.hpp"
#include "table/rows.hpp"
#include "table/table_plan.hpp"

namespace pgnlint::table {

/// Turns games into rows.
class TableWriter {
 public:
  using Product = Rows;

  /// The plan must outlive the writer.
  explicit TableWriter(const TablePlan& plan) : plan_(plan), row_writer_(plan.columns, plan.dialect) {}

  /// Empty unless the form has one.
  std::string header() const;
  /// `hand_on` must empty the rows.
  void write(fields::GameCells& game_cells, Rows& rows, const std::function<void()>& hand_on);

 private:
  const TablePlan& plan_;
  RowWriter row_writer_;
};

}  // namespace pgnlint::table
