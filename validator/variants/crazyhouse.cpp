#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

/// A captured piece goes to the captor's pocket, and may be dropped instead of a move.
class Crazyhouse final : public Rules {
 public:
  constexpr Crazyhouse()
      : Rules({.variant = Variant::crazyhouse, .name = "Crazyhouse", .has_drops = true, .has_move_count_draw = false}) {
  }

  void play(Position& position, Move move) const override {
    if (const auto taken = position.captured_square(move)) {
      ++position.in_hand(position.turn, position.promoted.has(*taken) ? Role::pawn : position.board.role_at(*taken));
    }
    if (move.kind != MoveKind::null) {
      const bool is_promoted = move.kind == MoveKind::promotion || position.promoted.has(move.from);
      position.promoted = position.promoted.without(move.from).without(move.to);
      if (is_promoted) position.promoted |= Bitboard(move.destination());
    }
    Rules::play(position, move);
  }

  // Whatever is left can be captured and come back, so material never runs out.
  bool can_win(const Position& /*position*/, Color /*color*/) const override { return true; }
};

}  // namespace

const Rules& crazyhouse() {
  static constexpr Crazyhouse rules;
  return rules;
}

}  // namespace pgnlint::variants
