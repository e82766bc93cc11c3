#pragma once

#include "writer/strip_filter.hpp"

namespace pgnlint::collection {

/// A hash of a valid game's comments, NAGs and variations with their places, but for the stripped ones. Their layout
/// and spelling do not count. 0 if it has none.
std::uint64_t digest_of_notes(const game::Game& game, writer::Stripped stripped);

}  // namespace pgnlint::collection
