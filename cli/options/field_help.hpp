#pragma once

#include <string>

#include "table/column.hpp"

namespace pgnlint::cli::options {

/// The fields that a row of this subject can have, a line each.
std::string field_help(table::Subject subject);

}  // namespace pgnlint::cli::options
