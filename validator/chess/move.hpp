#pragma once

#include <string>

#include "chess/bitboard.hpp"

namespace pgnlint::chess {

enum class MoveKind : std::uint8_t { ordinary, promotion, en_passant, castling, drop, null };

/// Castling is the king's move to its rook's square, so that Chess960 needs no code of its own.
struct Move {
  MoveKind kind = MoveKind::null;
  Role role = Role::pawn;
  Square from{};  // For a drop, the same as `to`.
  Square to{};
  Role promoted_to = Role::pawn;  // Only for `MoveKind::promotion`.

  constexpr Wing wing() const { return to.file() > from.file() ? Wing::kingside : Wing::queenside; }
  /// Where the moved piece ends up; in castling, the king.
  constexpr Square destination() const {
    return kind == MoveKind::castling ? Square(wing() == Wing::kingside ? File::g : File::c, to.rank()) : to;
  }
  constexpr Square rook_destination() const { return {wing() == Wing::kingside ? File::f : File::d, to.rank()}; }
  constexpr Role landing_role() const { return kind == MoveKind::promotion ? promoted_to : role; }
  constexpr bool operator==(const Move&) const = default;
};

inline std::string to_uci(Move move, bool chess960) {
  if (move.kind == MoveKind::null) return "0000";
  if (move.kind == MoveKind::drop) return std::string{Piece{Color::white, move.role}.letter(), '@'} + move.to.name();
  std::string text = move.from.name() + (chess960 ? move.to : move.destination()).name();
  if (move.kind == MoveKind::promotion) text += Piece{Color::black, move.promoted_to}.letter();
  return text;
}

}  // namespace pgnlint::chess
