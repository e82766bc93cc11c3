#pragma once

#include "chess/fen.hpp"
#include "pgnlint/move_analysis.hpp"

namespace pgnlint::game {

/// All but `san`, `uci` and `fen`, which cost the most.
MoveAnalysis effects_of(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                        const chess::Position& after, chess::CastlingStyle style);

MoveAnalysis analyze(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                     chess::FenStyle style = {});

std::optional<GameEnd> ending_in(const chess::Rules& rules, const chess::Position& position);

}  // namespace pgnlint::game
