#include "chess/exchange.hpp"

#include <algorithm>

namespace pgnlint::chess {
namespace {

constexpr int worth(Role role) { return std::array{1, 3, 3, 5, 9, 100}[index_of(role)]; }

/// What `captor` gains by taking `prey` on `square` with its cheapest piece, or 0 if it had better not.
int gain_by_taking(const Board& board, Square square, Role prey, Color captor, Bitboard remaining) {
  std::array<int, 64> taken{};
  std::size_t captures = 0;
  for (Bitboard attackers; (attackers = board.attackers(square, captor, remaining) & remaining).any();
       captor = opponent(captor)) {
    taken[captures++] = worth(prey);
    prey = *std::find_if(roles.begin(), roles.end(), [&](Role role) { return (attackers & board.pieces(role)).any(); });
    remaining = remaining.without((attackers & board.pieces(prey)).first());
  }
  int gain = 0;
  while (captures > 0) gain = std::max(0, taken[--captures] - gain);
  return gain;
}

}  // namespace

int exchange_gain(const Position& position, Move move) {
  if (move.kind != MoveKind::ordinary) return 0;
  const Board& board = position.board;
  const int taken = board.occupied().has(move.to) ? worth(board.role_at(move.to)) : 0;
  return taken -
         gain_by_taking(board, move.to, move.role, opponent(position.turn), board.occupied().without(move.from));
}

int best_exchange_gain(const Position& position) {
  const Board& board = position.board;
  int best = 0;
  for (const Square prey : board.pieces(opponent(position.turn)) & ~board.pieces(Role::king)) {
    if (worth(board.role_at(prey)) > best)
      best = std::max(best, gain_by_taking(board, prey, board.role_at(prey), position.turn, board.occupied()));
  }
  return best;
}

}  // namespace pgnlint::chess
