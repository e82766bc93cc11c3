#pragma once

#include "stream/lint_job.hpp"
#include "table/position_writer.hpp"

namespace pgnlint::stream {

/// Writes the positions of each game as rows.
class PositionTask {
 public:
  using Product = table::Rows;

  explicit PositionTask(const table::PositionPlan& plan) : writer_(plan) {}

  static void begin_batch(const Document& /*document*/) {}
  void take_fault(const findings::Fault& fault) { writer_.take_fault(fault); }
  void take_section(const lint::JudgedGame& game, const Workplace<Product>& place) {
    writer_.write(game, {place.document.name, place.locator}, {place.product, full_weight, place.hand_on});
  }
  static void take_skipped(std::string_view /*text*/, Product& /*product*/) {}

 private:
  table::PositionWriter writer_;
};

}  // namespace pgnlint::stream
