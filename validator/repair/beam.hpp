#pragma once

#include "repair/columns.hpp"
#include "repair/lattice.hpp"

namespace pgnlint::repair {

/// Reads the columns one by one, and keeps the `width` most promising positions after each. A line costs how unlikely
/// its slips are, and how unlikely a player is to make its moves.
Lattice search_beam(const chess::Rules& rules, const chess::Position& start, std::span<const Column> columns,
                    std::size_t width);

}  // namespace pgnlint::repair
