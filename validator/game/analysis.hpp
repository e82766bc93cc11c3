#pragma once

#include "chess/fen.hpp"
#include "pgnlint/move_analysis.hpp"

namespace pgnlint::game {

/// All but the `fen`, which not every caller wants.
MoveAnalysis analyze(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                     const chess::Position& after, chess::CastlingStyle style = chess::CastlingStyle::xfen);

/// With the `fen`.
MoveAnalysis analyze(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                     chess::FenStyle style = {});

}  // namespace pgnlint::game
