#include "chess/sound_move.hpp"

#include "chess/legal_moves.hpp"

namespace pgnlint::chess {

Bitboard sole_origin(const Position& position, San san, Bitboard candidates) {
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

bool has_answer_to_check(const Position& before, Role role, Square from, Square to) {
  Position after = before;
  after.advance_ordinary(role, from, to);
  after.in_check = true;
  const Board& board = after.board;
  const Square king = board.pieces(after.turn, Role::king).first();
  const Bitboard without_king = board.occupied().without(king);
  for (const Square refuge : reach(Role::king, king) & ~board.pieces(after.turn)) {
    if (board.attackers(refuge, before.turn, without_king).empty()) return true;
  }
  return has_legal_move(standard_rules(), after);
}

}  // namespace pgnlint::chess
