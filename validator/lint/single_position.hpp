#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "lint/settings.hpp"

// A FEN or a move on its own, outside any file. Faults count from the start of the text that is passed.
namespace pgnlint::lint {

struct SinglePosition {
  Variant variant = Variant::standard;
  std::optional<chess::Position> position{};  // Also one that cannot be played from, if its board can be read.
  bool is_playable = false;
};

SinglePosition judge_fen(std::string_view fen, const Settings& settings, const FaultSink& sink);

std::optional<chess::Move> judge_move(Variant variant, const chess::Position& position, std::string_view move,
                                      const Settings& settings, const FaultSink& sink);

}  // namespace pgnlint::lint
