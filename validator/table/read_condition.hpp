#pragma once

#include "table/condition.hpp"

namespace pgnlint::table {

/// Reads `FIELD OP VALUE`. Throws `Failure` with the right form, also for what could be read but cannot be meant.
Condition read_condition(std::string_view text);

}  // namespace pgnlint::table
