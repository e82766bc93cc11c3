#pragma once

#include "native/json_forms.hpp"

namespace pgnlint::web {

/// The version, and the rules, languages and variants that can be chosen.
Json catalogue();

}  // namespace pgnlint::web
