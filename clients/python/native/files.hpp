#pragma once

#include <nanobind/nanobind.h>

namespace pgnlint::python {

/// What `read`, `write` and `extract` stand on.
void define_files(nanobind::module_& module);

}  // namespace pgnlint::python
