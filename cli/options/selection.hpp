#pragma once

#include "options/arguments.hpp"
#include "table/selection.hpp"

namespace pgnlint::cli::options {

/// Throws `Failure` for wrong usage.
table::Selection selection_of(const Arguments& arguments);

}  // namespace pgnlint::cli::options
