#pragma once

#include <limits>

#include "stream/batch_linter.hpp"
#include "table/row_writer.hpp"

namespace pgnlint::cli {

/// Which positions `fen` writes, and how.
struct FenPlan {
  enum class Form : std::uint8_t { fen, epd, csv, jsonl };

  const Arguments& arguments;
  Form form = Form::fen;
  std::vector<Column> columns{};
  std::uint32_t first_ply = 0;
  std::uint32_t last_ply = std::numeric_limits<std::uint32_t>::max();
};

std::unique_ptr<Worker> make_fen_worker(const FenPlan& plan, const Policy& policy);

}  // namespace pgnlint::cli
