#pragma once

#include "native/arrow_abi.hpp"
#include "table/column.hpp"
#include "table/typed_column.hpp"

namespace pgnlint::python {

ArrowSchema schema_of(const std::vector<table::Column>& columns);
/// A record batch, which copies nothing. The columns must be finished.
ArrowArray batch_of(std::vector<table::TypedColumn> columns);

}  // namespace pgnlint::python
