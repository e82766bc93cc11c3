#pragma once

#include "rules/describe.hpp"

#include "rules/family.hpp"

namespace pgnlint::rules {

/// The chess reason why no legal move fits.
Explanation explain_illegal_move(const MoveSite& site, const WrittenMove& written);

}  // namespace pgnlint::rules
