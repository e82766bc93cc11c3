#pragma once

#include "table/column.hpp"

namespace pgnlint::table {

/// One `--where`. It holds if any of its columns passes the test with any of that column's values, or if none does and
/// it is negated.
struct Condition {
  enum class Test : std::uint8_t { equals, contains, less, less_or_equal, greater, greater_or_equal };
  struct Comparison {
    Column column;
    std::vector<std::string> values;  // Each is `comparable`.
  };

  Test test = Test::equals;
  bool is_negated = false;
  std::vector<Comparison> comparisons{};
  lint::Stage stage = lint::Stage::read;  // From which on it may be asked.

  bool holds(GameCells& cells) const;
};

/// The form in which both sides are compared: UTF-8, a date with periods, and for `contains` in one letter case.
/// It may lie in `room`, as may the text.
std::string_view comparable(std::string_view text, const Column& column, Condition::Test test, std::string& room);

}  // namespace pgnlint::table
