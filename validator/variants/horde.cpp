#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

/// White has 36 pawns and no king. Black wins by taking them all.
class Horde final : public Rules {
 public:
  constexpr Horde()
      : Rules({.variant = Variant::horde,
               .name = "Horde",
               .start_fen = "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
               .kings = Kings::black_only}) {}

  std::optional<Ending> own_ending(const Position& position) const override {
    if (position.board.pieces(Color::white).any()) return std::nullopt;
    return Ending{Ending::Cause::horde_captured, Color::black};
  }

  // Only the plain case is judged: with more on the board it depends on what can hem the king in.
  bool can_win(const Position& position, Color color) const override {
    const Board& board = position.board;
    if (color == Color::black || board.pieces(Color::black).several()) return true;
    const Bitboard horde = board.pieces(Color::white);
    return horde.count() > (horde == (board.pieces(Role::knight) | board.pieces(Role::bishop)) ? 2 : 1);
  }
};

}  // namespace

const Rules& horde() {
  static constexpr Horde rules;
  return rules;
}

}  // namespace pgnlint::variants
