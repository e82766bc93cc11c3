#pragma once

#include "pipeline/lint_job.hpp"
#include "table/table_writer.hpp"

namespace pgnlint::jobs {

/// Writes each game, or its positions, as rows of text or into typed columns. The plan must outlive it.
template <typename Writer = table::TableWriter>
class TableTask : public pipeline::TaskDefaults {
 public:
  using Product = typename Writer::Product;

  explicit TableTask(const table::TablePlan& plan) : plan_(plan) {}
  TableTask(const TableTask& other) : TableTask(other.plan_) {}

  /// A typed column of numbers is quicker to put right afterwards than the games are to count first.
  bool needs_numbers() const {
    return plan_.positions.per_game ||
           (std::is_same_v<Product, table::Rows> && plan_.needs(fields::Need::game_numbers));
  }
  bool uses_words() const { return plan_.needs(fields::Need::words); }
  void take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Product>& context) {
    fields::GameCells cells(game, context.source, plan_.style);
    if (game.is_game()) writer_.write(cells, context.product, context.hand_on);
  }

 private:
  const table::TablePlan& plan_;
  Writer writer_{plan_};
};

}  // namespace pgnlint::jobs
