#pragma once

#include <nanobind/nanobind.h>

namespace pgnlint::python {

/// What `sys.monitoring` does from Python 3.12 on, for 3.11: `watch` sees each exception of each thread, and may raise
/// another in its place. None ends that. A thread that is traced already is left alone.
void trace_raises(nanobind::handle watch);

}  // namespace pgnlint::python
