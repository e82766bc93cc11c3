#pragma once

#include <array>
#include <optional>

#include "chess/board.hpp"
#include "chess/move.hpp"

namespace pgnlint::chess {

/// What a pawn's move leaves open to capture en passant, if anything.
inline Bitboard skipped_square(Color mover, Square from, Square to) {
  return between(to, from) & Bitboard(relative(mover, Rank::third));
}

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

  /// The same for `MoveKind::ordinary` alone, without a branch that is hard to predict.
  [[gnu::always_inline]] void advance_ordinary(Piece piece, Square from, Square to) {
    const auto all_if = [](bool condition) { return -static_cast<std::uint64_t>(condition); };
    const std::uint64_t by_pawn = all_if(piece.role == Role::pawn);
    const std::uint64_t is_quiet = all_if(board.cells()[to.index()] == Board::Cell{});
    halfmove_clock = (halfmove_clock + 1) & static_cast<std::uint32_t>(is_quiet & ~by_pawn);
    en_passant = skipped_square(piece.color, from, to) & Bitboard(by_pawn);
    if (castling_rooks.any()) {
      const Bitboard home = Bitboard(relative(piece.color, Rank::first)) & Bitboard(all_if(piece.role == Role::king));
      castling_rooks &= ~(Bitboard(from) | Bitboard(to) | home);
    }
    board.move(piece, Bitboard(from), to);
    pass_turn(piece.color);
  }

  bool operator==(const Position&) const = default;

 private:
  void pass_turn(Color mover) {
    fullmove_number += index_of(mover);
    turn = opponent(mover);
  }
};

}  // namespace pgnlint::chess
