#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

void explode(Position& position, Square center) {
  Board& board = position.board;
  const Bitboard blast = Bitboard(center) | (reach(Role::king, center) & ~board.pieces(Role::pawn));
  for (const Square square : blast& board.occupied()) board.clear(square);
  position.castling_rooks &= ~blast;
  for (const Color color : colors) {
    if (!board.king(color)) position.castling_rooks &= ~Bitboard(relative(color, Rank::first));
  }
}

/// A capture blows up the captor and all pieces but pawns around it. Blowing up the enemy king wins.
class Atomic final : public Rules {
 public:
  constexpr Atomic() : Rules({.variant = Variant::atomic, .name = "Atomic", .kings = Kings::one_each_until_exploded}) {}

  // Taking a king that touches one's own would blow up both.
  Bitboard king_attackers(const Board& board, Square king, Color attacker, Bitboard blockers) const override {
    const auto other_king = board.king(attacker);
    if (!other_king || reach(Role::king, king).has(*other_king)) return {};
    return board.attackers(king, attacker, blockers);
  }

  std::optional<Objection> objection(const Position& position, Move move) const override {
    if (!position.captured_square(move)) return Rules::objection(position, move);
    if (move.role == Role::king) return Objection::king_captures;
    const Board board = after(position, move).board;
    if (!board.king(position.turn)) return Objection::explodes_own_king;
    if (checkers(board, position.turn).any()) return Objection::king_in_check;
    return std::nullopt;
  }

  void play(Position& position, Move move) const override {
    const bool captures = position.captured_square(move).has_value();
    position.advance(move);
    if (captures) explode(position, move.to);
    position.in_check = checkers(position.board, position.turn).any();
  }

  std::optional<Ending> own_ending(const Position& position) const override {
    for (const Color color : colors) {
      if (!position.board.king(color)) return Ending{Ending::Cause::king_exploded, opponent(color)};
    }
    return std::nullopt;
  }

  bool can_win(const Position& position, Color color) const override {
    const Board& board = position.board;
    const Bitboard ours = board.pieces(color) & ~board.pieces(Role::king);
    const Bitboard theirs = board.pieces(opponent(color)) & ~board.pieces(Role::king);
    if (!board.king(opponent(color))) return true;
    if (ours.empty()) return false;
    if (theirs.several()) return true;  // Even two bishops that are out of reach can hem their king in.
    if (theirs.any()) {
      const auto keep_apart = [&](Bitboard squares) { return (ours & ~squares).empty() && (theirs & squares).empty(); };
      return (ours | theirs) != board.pieces(Role::bishop) ||
             !(keep_apart(light_squares) || keep_apart(~light_squares));
    }
    if ((board.pieces(Role::queen) | board.pieces(Role::pawn)).any()) return true;
    return ours.count() > (ours == board.pieces(Role::knight) ? 2 : 1);
  }
};

}  // namespace

const Rules& atomic() {
  static constexpr Atomic rules;
  return rules;
}

}  // namespace pgnlint::variants
