#pragma once

#include "table/row_writer.hpp"
#include "table/rows.hpp"
#include "table/table_plan.hpp"

namespace pgnlint::table {

/// Turns games into rows.
class TableWriter {
 public:
  /// The plan must outlive the writer.
  explicit TableWriter(const TablePlan& plan);
  TableWriter(const TableWriter& other) : TableWriter(other.plan_) {}

  /// Whether the rows depend on how many games came before.
  bool needs_numbers() const;
  /// Empty unless the form has one.
  std::string header() const;

  /// Feed it the faults of a section, and then the section. The outlet's text is that of `rows`.
  void take_fault(const findings::Fault& fault) {
    if (needs_notes_) notes_.take(fault);
  }
  void write(const lint::JudgedGame& game, const fields::Source& source, Rows& rows, const Outlet& outlet);

 private:
  const TablePlan& plan_;
  RowWriter row_writer_;
  bool needs_notes_;
  fields::MoveFindings notes_;
};

}  // namespace pgnlint::table
