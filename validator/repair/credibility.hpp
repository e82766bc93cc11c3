#pragma once

#include "repair/columns.hpp"
#include "repair/lattice.hpp"

namespace pgnlint::repair {

/// Whether the sheets bear a line out, in the columns before `end`. Some line is the best for any text at all, and
/// this tells a game that was found from one that was made up.
bool is_credible(const Line& line, std::span<const Column> columns, std::size_t end);

}  // namespace pgnlint::repair
