#pragma once

#include <array>
#include <optional>

#include "chess/board.hpp"
#include "chess/move.hpp"

namespace pgnlint::chess {

struct Position {
  Board board{};
  Bitboard castling_rooks{};  // Each stands on its back rank, with its king.
  Bitboard en_passant{};      // The square that a double step has just skipped, if any.
  std::uint32_t halfmove_clock = 0;
  std::uint32_t fullmove_number = 1;
  Color turn = Color::white;
  bool in_check = false;
  bool chess960 = false;

  // Standard chess never touches these.
  std::array<std::uint8_t, 2> checks_given{};
  std::array<std::array<std::uint8_t, 5>, 2> pockets{};  // By color and role.
  Bitboard promoted{};

  std::uint8_t& in_hand(Color color, Role role) { return pockets[index_of(color)][index_of(role)]; }
  unsigned in_hand(Color color, Role role) const {
    return role == Role::king ? 0U : pockets[index_of(color)][index_of(role)];
  }

  std::optional<Square> castling_rook(Color color, Wing wing) const;
  std::optional<Square> captured_square(Move move) const;

  /// Plays a move as standard chess does, and leaves `in_check` to the caller.
  void advance(Move move);

  /// The same for `MoveKind::ordinary` alone, without a branch.
  void advance_ordinary(Role role, Square from, Square to) {
    const bool by_pawn = role == Role::pawn;
    const bool irreversible = (board.occupied() & Bitboard(to)).any() || by_pawn;
    board.move({turn, role}, from, to);
    const std::uint64_t king_rank = Bitboard(relative(turn, Rank::first)).bits() * (role == Role::king ? 1U : 0U);
    castling_rooks &= ~(Bitboard(from) | Bitboard(to) | Bitboard(king_rank));
    const Bitboard skipped = between(from, to) & Bitboard(relative(turn, Rank::third));
    en_passant = Bitboard(skipped.bits() * (by_pawn ? 1U : 0U));
    halfmove_clock = (halfmove_clock + 1) & (static_cast<std::uint32_t>(irreversible) - 1);
    pass_turn();
  }

  bool operator==(const Position&) const = default;

 private:
  void pass_turn() {
    fullmove_number += index_of(turn);
    turn = opponent(turn);
  }
};

}  // namespace pgnlint::chess
