#pragma once

#include "chess/fen.hpp"
#include "pgnlint/position.hpp"

namespace pgnlint::lint {

/// All but the `fen`, which not every caller wants.
MoveAnalysis analyze(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                     const chess::Position& after, chess::CastlingStyle style = chess::CastlingStyle::xfen);

/// With the `fen`.
MoveAnalysis analyze(const chess::Rules& rules, const chess::Position& before, chess::Move move);

/// FEN's first field.
std::string placement_of(const Board& board);
Board matrix_of(const chess::Board& board);

}  // namespace pgnlint::lint
