#include "chess/position.hpp"

namespace pgnlint::chess {

std::optional<Square> Position::castling_rook(Color color, Wing wing) const {
  const auto king = board.king(color);
  if (!king) return std::nullopt;
  for (const Square rook : castling_rooks& board.pieces(color)) {
    if ((rook.file() > king->file()) == (wing == Wing::kingside)) return rook;
  }
  return std::nullopt;
}

std::optional<Square> Position::captured_square(Move move) const {
  if (move.kind == MoveKind::en_passant) return Square(move.to.file(), move.from.rank());
  if (move.kind != MoveKind::null && board.pieces(opponent(turn)).has(move.to)) return move.to;
  return std::nullopt;
}

void Position::advance(Move move) {
  const Color mover = turn;
  switch (move.kind) {
    case MoveKind::en_passant:
      board.clear(Square(move.to.file(), move.from.rank()));
      [[fallthrough]];
    case MoveKind::ordinary:
      advance_ordinary({mover, move.role}, move.from, move.to);
      return;
    case MoveKind::promotion:
      advance_ordinary({mover, move.role}, move.from, move.to);
      board.clear(move.to);
      board.put(move.to, {mover, move.promoted_to});
      return;
    case MoveKind::castling:
      board.clear(move.from);
      board.clear(move.to);
      board.put(move.destination(), {mover, Role::king});
      board.put(move.rook_destination(), {mover, Role::rook});
      castling_rooks &= ~Bitboard(move.from.rank());
      break;
    case MoveKind::drop:
      board.put(move.to, {mover, move.role});
      --in_hand(mover, move.role);
      break;
    case MoveKind::null:
      break;
  }
  en_passant = {};
  ++halfmove_clock;
  pass_turn(mover);
}

}  // namespace pgnlint::chess
