#pragma once

#include <atomic>

#include "native/arrow_abi.hpp"
#include "native/interpreter.hpp"
#include "native/reading.hpp"

namespace pgnlint::python {

/// All that is needed to read the rows. It holds no Python object, so any thread may drop it.
struct RowSource {
  RowSource(jobs::Request inputs, table::TableQuery rows, CallSite caller)
      : request(std::move(inputs)), query(std::move(rows)), site(std::move(caller)) {}

  jobs::Request request;
  table::TableQuery query;
  CallSite site;
  std::atomic<bool> has_been_read = false;
};

using Columns = std::vector<arrow::TypedColumn>;

/// From the beginning. The source must outlive it.
std::unique_ptr<Reading<Columns>> begin_reading(RowSource& source);

/// It costs nothing until its first batch is asked for. `ends_at_ctrl_c` is false where a program has its own handler.
ArrowArrayStream open_stream(std::shared_ptr<RowSource> source, bool ends_at_ctrl_c);

}  // namespace pgnlint::python
