#pragma once

#include "arrow/typed_column.hpp"
#include "fields/column.hpp"
#include "native/arrow_abi.hpp"

namespace pgnlint::python {

ArrowSchema schema_of(const std::vector<fields::Column>& columns);
/// A record batch, which copies nothing. The columns must be finished.
ArrowArray batch_of(std::vector<arrow::TypedColumn> columns);

}  // namespace pgnlint::python
