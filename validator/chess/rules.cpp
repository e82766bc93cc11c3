#include "chess/rules.hpp"

namespace pgnlint::chess {

Bitboard Rules::king_attackers(const Board& board, Square king, Color attacker, Bitboard blockers) const {
  return board.attackers(king, attacker, blockers);
}

Bitboard Rules::checkers(const Board& board, Color defender) const {
  const auto king = board.king(defender);
  return king ? king_attackers(board, *king, opponent(defender), board.occupied()) : Bitboard();
}

std::optional<Square> Rules::attacked_castling_square(const Position& position, Move castling) const {
  const Board& board = position.board;
  const Color attacker = opponent(position.turn);
  const Bitboard without_king = board.occupied().without(castling.from);
  if (position.in_check) return castling.from;
  for (const Square crossed : between(castling.from, castling.destination())) {
    if (king_attackers(board, crossed, attacker, without_king).any()) return crossed;
  }
  // In Chess960 the rook may have shielded the king's square.
  const Bitboard rook_moved = without_king.without(castling.to) | Bitboard(castling.rook_destination());
  if (king_attackers(board, castling.destination(), attacker, rook_moved).any()) return castling.destination();
  return std::nullopt;
}

std::optional<Objection> Rules::objection(const Position& position, Move move) const {
  if (move.kind == MoveKind::castling) {
    return attacked_castling_square(position, move) ? std::optional(Objection::king_in_check) : std::nullopt;
  }
  const Board& board = position.board;
  const auto king = move.role == Role::king ? move.to : board.king(position.turn);
  if (!king) return std::nullopt;
  const Square taken = move.kind == MoveKind::en_passant ? Square(move.to.file(), move.from.rank()) : move.to;
  const Bitboard blockers = board.occupied().without(move.from).without(taken) | Bitboard(move.to);
  if (king_attackers(board, *king, opponent(position.turn), blockers).without(taken).empty()) return std::nullopt;
  return Objection::king_in_check;
}

void Rules::play(Position& position, Move move) const {
  position.advance(move);
  position.in_check = checkers(position.board, position.turn).any();
}

std::optional<Ending> Rules::own_ending(const Position& /*position*/) const { return std::nullopt; }

bool Rules::can_win(const Position& position, Color color) const {
  const Board& board = position.board;
  const Bitboard ours = board.pieces(color) & ~board.pieces(Role::king);
  const Bitboard knights = board.pieces(Role::knight);
  const Bitboard bishops = board.pieces(Role::bishop);
  if (ours.empty()) return false;
  if (ours == (ours & knights) && !ours.several()) {
    // A lone knight needs an enemy that hems its own king in, and a queen would always take the knight.
    return (board.pieces(opponent(color)) & ~board.pieces(Role::king) & ~board.pieces(Role::queen)).any();
  }
  if (ours == (ours & bishops)) {
    const bool on_both_colors = (bishops & light_squares).any() && (bishops & ~light_squares).any();
    return on_both_colors || (knights | board.pieces(Role::pawn)).any();
  }
  return true;
}

}  // namespace pgnlint::chess
