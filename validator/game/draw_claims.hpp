#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"

namespace pgnlint::game {

/// A moment at which the side to move may claim a draw.
struct DrawClaim {
  std::uint32_t plies = 0;  // That have been played.
  chess::Position position{};
  /// The moves of which it must write one down. None if the position on the board will do.
  std::vector<chess::Move> moves{};
  /// For a repetition: after how many plies the position has stood before. With moves, the one after the first.
  std::vector<std::uint32_t> earlier{};
};

/// Those of a main line under one law, as far as that was replayed.
struct DrawClaims {
  std::optional<DrawClaim> first{};  // If the move that was played next is among its moves, it is their first.
  std::optional<DrawClaim> at_end{};
};

inline constexpr std::uint32_t plies_in_50_moves = 100;

// The game must have a start.
DrawClaims claims_by_repetition(const Game& game);   // FIDE Laws 9.2
DrawClaims claims_by_fifty_moves(const Game& game);  // FIDE Laws 9.3

}  // namespace pgnlint::game
