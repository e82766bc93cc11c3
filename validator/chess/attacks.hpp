#pragma once

#include <array>

#include "chess/bitboard.hpp"

namespace pgnlint::chess {

template <typename T>
using BySquare = std::array<T, 64>;

// All tables are built by the compiler, so that the program starts at once.
struct AttackTables {
  /// What a piece attacks on an empty board, by color, role and square.
  std::array<std::array<BySquare<Bitboard>, 6>, 2> reach;
  /// Whence a pawn steps to a square on an empty board, by color and square.
  std::array<BySquare<Bitboard>, 2> pawn_steps_to;
  BySquare<BySquare<Bitboard>> between;
  BySquare<BySquare<Bitboard>> ray;
};
extern const AttackTables tables;

inline Bitboard reach(Piece piece, Square from) {
  return tables.reach[index_of(piece.color)][index_of(piece.role)][from.index()];
}
inline Bitboard reach(Role role, Square from) { return reach({Color::white, role}, from); }
inline Bitboard pawn_steps_to(Color color, Square to) { return tables.pawn_steps_to[index_of(color)][to.index()]; }

/// The squares strictly between two squares of one rank, file or diagonal. Empty for other pairs.
inline Bitboard between(Square from, Square to) { return tables.between[from.index()][to.index()]; }

/// The squares after `from`, through `through`, to the board's edge. Empty unless the two share a line.
inline Bitboard ray(Square from, Square through) { return tables.ray[from.index()][through.index()]; }

/// Those of `candidates` that have a clear line to `target`. Steppers always do.
inline Bitboard unblocked(Bitboard candidates, Square target, Bitboard occupied) {
  Bitboard clear;
  for (const Square from : candidates) {
    clear |= Bitboard(static_cast<std::uint64_t>((between(target, from) & occupied).empty()) << from.index());
  }
  return clear;
}

inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
  return unblocked(reach(piece, from), from, occupied);
}

}  // namespace pgnlint::chess
