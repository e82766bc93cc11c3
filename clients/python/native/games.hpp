#pragma once

#include <nanobind/nanobind.h>

namespace pgnlint::python {

/// `Position`, `Node` and `Game`, which are the library's. They are used only under the interpreter's lock, so one
/// thread at a time changes a game.
void define_games(nanobind::module_& module);

}  // namespace pgnlint::python
