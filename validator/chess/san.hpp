#pragma once

#include <variant>

#include "base/san.hpp"
#include "chess/rules.hpp"

namespace pgnlint::chess {

struct Resolved {
  Move move;
};
struct Ambiguous {
  Bitboard origins;
};
struct Illegal {};
using Resolution = std::variant<Resolved, Ambiguous, Illegal>;

inline constexpr auto squares_by_origin = [] {
  std::array<Bitboard, Origin::codes> squares{};
  for (const Square square : all_squares) {
    for (const Origin origin : {Origin(), Origin(square.file()), Origin(square.rank()), Origin(square)}) {
      squares[origin.code()] |= Bitboard(square);
    }
  }
  return squares;
}();

constexpr Bitboard squares_of(Origin origin) { return squares_by_origin[origin.code()]; }

/// The squares that the move's text allows it to start from. A pawn without `x` or a file stays on its file.
Bitboard possible_origins(const San& san);

/// Those of `origins` whose move to `to` is legal.
Bitboard legal_origins(const Rules& rules, const Position& position, Bitboard origins, Square to);

/// The legal move that `san` names. A piece's `x` and the check mark play no part in that.
[[nodiscard]] Resolution resolve(const Rules& rules, const Position& position, const San& san);

/// The least that tells `from` from the other legal origins (PGN standard, 8.2.3.4).
Origin shortest_origin(Square from, Bitboard legal);

San unmarked_san(const Rules& rules, const Position& before, Move move);
/// `#` means that the game has a winner, as Lichess and python-chess use it in the variants.
CheckMark mark_for(const Rules& rules, const Position& after);
San to_san(const Rules& rules, const Position& before, Move move);

}  // namespace pgnlint::chess
