#pragma once

#include "game/move_site.hpp"
#include "rules/describe.hpp"

namespace pgnlint::lint {

/// The chess reason why no legal move fits.
Explanation explain_illegal_move(const MoveSite& site, const WrittenMove& written);

}  // namespace pgnlint::lint
