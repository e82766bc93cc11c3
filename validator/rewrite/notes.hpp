#pragma once

#include "rewrite/strip.hpp"

namespace pgnlint::rewrite {

/// A hash of a game's comments, NAGs and variations with their places, but for the stripped ones. Their layout and
/// spelling do not count. 0 if it has none.
std::uint64_t digest_of_notes(const game::Game& game, Parts stripped);

}  // namespace pgnlint::rewrite
