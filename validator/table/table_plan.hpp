#pragma once

#include <algorithm>
#include <limits>

#include "table/cell_writer.hpp"
#include "table/column.hpp"

namespace pgnlint::table {

using chess::FenStyle;

/// Which rows to write of a game, and how.
struct TablePlan {
  enum class Form : std::uint8_t { fen, epd, epd_with_result, columns };

  Subject subject = Subject::position;
  Form form = Form::fen;
  std::vector<Column> columns{};
  Dialect dialect = Dialect::csv;
  FenStyle style{};
  bool partial = false;        // An invalid game too, up to its first error.
  bool warnings_fail = false;  // A game with a warning is left out.

  // Only for positions.
  std::uint32_t first_ply = 0;
  std::uint32_t last_ply = std::numeric_limits<std::uint32_t>::max();
  bool final_only = false;
  bool with_variations = false;
  bool unique = false;
  std::optional<std::uint32_t> per_game{};
  std::uint64_t seed = 0;

  bool fails(const lint::JudgedGame& game) const { return !game.is_valid || (game.warnings > 0 && warnings_fail); }
  bool leaves_out(const lint::JudgedGame& game) const { return fails(game) && (game.is_valid || !partial); }
  bool needs(Need need) const {
    return std::any_of(columns.begin(), columns.end(), [&](const Column& column) { return column.needs(need); });
  }
};

}  // namespace pgnlint::table
