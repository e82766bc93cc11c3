#pragma once

#include <span>

#include "pgnlint/move_analysis.hpp"
#include "table/value.hpp"

namespace pgnlint::table {

/// One field of a move's analysis, as both `fen` and `board` write it.
struct MoveField {
  std::string_view name;
  Value (*of)(const MoveAnalysis& move);
};

std::span<const MoveField> move_fields();

}  // namespace pgnlint::table
