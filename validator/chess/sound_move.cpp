#include "chess/sound_move.hpp"

#include "chess/legal_moves.hpp"

namespace pgnlint::chess {

bool uncovers_slider(const Board& board, Color attacker, Square from, Square to) {
  const Square king = board.pieces(opponent(attacker), Role::king).first();
  // Only the nearest can matter, and a move along the line, which cannot pass it, opens nothing.
  const Bitboard beyond = board.sliders_aiming_at(king, attacker, from) & ~between(king, from) & ~Bitboard(from);
  if (beyond.empty() || ray(king, from).has(to)) return false;
  return (between(king, from.index() > king.index() ? beyond.first() : beyond.last()) & board.occupied()) ==
         Bitboard(from);
}

bool is_king_safe_after(const Position& position, Role role, Square from, Square to) {
  const Board& board = position.board;
  const Square king = role == Role::king ? to : board.pieces(position.turn, Role::king).first();
  return board.attackers(king, opponent(position.turn), board.occupied().without(from) | Bitboard(to))
      .without(to)
      .empty();
}

Bitboard sole_origin(const Position& position, const San& san, Bitboard candidates) {
  const Board& board = position.board;
  const Bitboard reaching = unblocked(candidates, san.to, board.occupied());
  if (san.origin.empty() && !reaching.several()) return reaching;
  if (position.in_check) return {};
  const Square king = board.pieces(position.turn, Role::king).first();
  Bitboard legal = reaching;
  for (const Square from : reaching) {
    if (uncovers(board, king, opponent(position.turn), from, san.to)) legal ^= Bitboard(from);
  }
  const Bitboard meant = legal & squares_of(san.origin);
  return meant.any() && shortest_origin(meant.first(), legal) == san.origin && !meant.several() ? meant : Bitboard();
}

bool play_if_sound_check(Position& position, const San& san, Square from) {
  const Piece piece{position.turn, san.role};
  const Board& board = position.board;
  if (san.mark != CheckMark::check || (between(san.to, from) & board.occupied()).any() ||
      !gives_check(board, piece, from, san.to))
    return false;
  const Position before = position;
  position.advance_ordinary(piece, from, san.to);
  position.in_check = true;
  if (can_answer_check(position)) return true;
  position = before;
  return false;
}

std::optional<Move> castle_if_sound(Position& position, const San& san) {
  if (!san.is_castling() || san.mark != CheckMark::none || position.in_check || position.chess960) return std::nullopt;
  const Board& board = position.board;
  const Color them = opponent(position.turn);
  const Rank home = relative(position.turn, Rank::first);
  const Move move{MoveKind::castling,
                  Role::king,
                  {File::e, home},
                  {san.form == MoveForm::kingside_castling ? File::h : File::a, home}};
  if (!position.castling_rooks.has(move.to) || (between(move.from, move.to) & board.occupied()).any())
    return std::nullopt;
  const Bitboard occupied = board.occupied().without(move.from);
  const Square rook = move.rook_destination();
  if ((board.attackers(rook, them, occupied) | board.attackers(move.destination(), them, occupied)).any())
    return std::nullopt;
  if (unblocked(reach(Role::rook, rook) & board.pieces(them, Role::king), rook, occupied).any()) return std::nullopt;
  position.advance(move);
  return move;
}

}  // namespace pgnlint::chess
