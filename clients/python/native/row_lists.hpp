#pragma once

#include <nanobind/nanobind.h>
#include <memory>
#include <optional>

#include "native/row_stream.hpp"

namespace pgnlint::python {

/// The rows of a source as Python's own values, a few at a time.
class RowLists {
 public:
  explicit RowLists(std::shared_ptr<RowSource> source)
      : source_(std::move(source)), reading_(begin_reading(*source_)) {}

  /// A list for each column, or nothing at the end.
  std::optional<nanobind::list> next();

 private:
  std::shared_ptr<RowSource> source_;
  std::unique_ptr<Reading<Columns>> reading_;
  Columns batch_;
  std::size_t next_row_ = 0;
};

}  // namespace pgnlint::python
