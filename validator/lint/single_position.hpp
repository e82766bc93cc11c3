#pragma once

#include "chess/fen.hpp"
#include "findings/reporter.hpp"
#include "lint/settings.hpp"
#include "pgnlint/move_analysis.hpp"

// A FEN or a move on its own, outside any file. Faults count from the start of the text that is passed.
namespace pgnlint::lint {

struct SinglePosition {
  Variant variant = Variant::standard;
  chess::Position position{};

  static SinglePosition start(Variant variant);
  const chess::Rules& rules() const;
  std::string fen(chess::FenStyle style = {}) const { return to_fen(rules(), position, style); }
};

struct JudgedFen {
  std::optional<SinglePosition> position{};  // Also one that cannot be played from, if its board can be read.
  bool is_playable = false;
};

struct JudgedMove {
  MoveAnalysis analysis;
  SinglePosition after;
  chess::Move move;
};

JudgedFen judge_fen(std::string_view fen, const Settings& settings, const findings::FaultSink& sink);

/// Nothing unless the move is legal.
std::optional<JudgedMove> judge_move(const SinglePosition& before, std::string_view move, const Settings& settings,
                                     const findings::FaultSink& sink, chess::FenStyle style = {});

}  // namespace pgnlint::lint
