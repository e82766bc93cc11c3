#pragma once

#include <array>

#include "chess/bitboard.hpp"

namespace pgnlint::chess {

template <typename T>
using BySquare = std::array<T, 64>;

/// A role, and whether it captures, as one index.
constexpr std::size_t approach_of(Role role, bool captures) {
  return static_cast<std::size_t>(captures) * 8 + index_of(role);
}
inline constexpr std::size_t approaches = approach_of(Role::king, true) + 1;

/// All that is known of one square on an empty board. The hot loop reaches it all from one address.
struct SquareTables {
  // By another square:
  BySquare<Bitboard> between;
  BySquare<Bitboard> straight_ray;
  BySquare<Bitboard> diagonal_ray;
  /// What a piece on this square attacks, by color and role.
  std::array<std::array<Bitboard, 6>, 2> reach;
  /// Whence a piece comes here without promoting: by color and `approach_of`.
  std::array<std::array<Bitboard, approaches>, 2> origins;
  /// Whence a pawn steps here, by color.
  std::array<Bitboard, 2> pawn_steps;
};

/// Built by the compiler, so that the program starts at once.
[[gnu::visibility("hidden")]] extern const BySquare<SquareTables> square_tables;

inline const SquareTables& tables_of(Square square) {
  const SquareTables* row = &square_tables[square.index()];
  asm("" : "+r"(row));  // Emits nothing. It keeps GCC from spending a register on the address of each member.
  return *row;
}

inline Bitboard reach(Piece piece, Square from) {
  return tables_of(from).reach[index_of(piece.color)][index_of(piece.role)];
}
inline Bitboard reach(Role role, Square from) { return reach({Color::white, role}, from); }
inline Bitboard pawn_steps_to(Color color, Square to) { return tables_of(to).pawn_steps[index_of(color)]; }

/// The squares strictly between two squares of one rank, file or diagonal. Empty for other pairs.
inline Bitboard between(Square one, Square other) { return tables_of(one).between[other.index()]; }

/// The squares after `one`, through `other`, to the board's edge. Empty unless the two share a line.
inline Bitboard ray(Square one, Square other) {
  return tables_of(one).straight_ray[other.index()] | tables_of(one).diagonal_ray[other.index()];
}

/// Those of `candidates` that have a clear line to `target`. Steppers always do.
inline Bitboard unblocked(Bitboard candidates, Square target, Bitboard occupied) {
  Bitboard clear;
  for (const Square from : candidates) {
    clear |= Bitboard(static_cast<std::uint64_t>((between(target, from) & occupied).empty()) << from.index());
  }
  return clear;
}

/// The squares that a piece attacks, up to the first of `occupied` on each line.
inline Bitboard attacks_from(Piece piece, Square from, Bitboard occupied) {
  Bitboard seen = reach(piece, from);
  if (piece.role < Role::bishop || piece.role == Role::king) return seen;
  for (const Square blocker : seen& occupied) seen &= ~ray(from, blocker) | between(from, blocker) | Bitboard(blocker);
  return seen;
}

}  // namespace pgnlint::chess
