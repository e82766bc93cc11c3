#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace pgnlint::game {

/// What stands after a move, and before the next move of its line.
struct Annotations {
  std::optional<std::string> comment{};  // In UTF-8. Several are joined by a space.
  std::vector<unsigned> nags{};
};

/// Without a ply: those before the game's first move.
Annotations annotations_after(const Game& game, const Ply* ply);

/// `[%clk 0:24:55.5]` as "1495.5".
std::optional<std::string> clock_seconds(std::string_view comment);

/// From White's side.
struct Evaluation {
  std::optional<std::int64_t> centipawns{};
  std::optional<std::int64_t> moves_to_mate{};
};

/// Reads `[%eval]`, TCEC's `wv=`, and Cute Chess's `+0.31/14`, which is from the mover's side.
Evaluation evaluation_in(std::string_view comment, Color mover);

}  // namespace pgnlint::game
