#pragma once

#include "chess/board.hpp"

namespace pgnlint::chess {

/// Writes FEN's first field and returns its end. Up to 16 bytes past that end are overwritten.
char* write_placement(char* out, const Board& board);

/// The same without vector instructions, and with `~` after the `promoted` pieces.
char* write_placement_plainly(char* out, const Board& board, Bitboard promoted = {});

}  // namespace pgnlint::chess
