#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

constexpr Bitboard goal(Rank::eighth);

bool black_can_follow(const Board& board) {
  bool found = false;
  for (const Square king : board.pieces(Color::black, Role::king)) {
    for (const Square to : reach(Role::king, king) & goal & ~board.pieces(Color::black)) {
      found = found || board.attackers(to, Color::white, board.occupied()).empty();
    }
  }
  return found;
}

/// The kings race to the eighth rank, and no move may give check.
class RacingKings final : public Rules {
 public:
  constexpr RacingKings()
      : Rules({.variant = Variant::racing_kings,
               .name = "Racing Kings",
               .start_fen = "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
               .has_castling = false,
               .has_pawns = false,
               .has_checks = false}) {}

  std::optional<Objection> objection(const Position& position, Move move) const override {
    if (const auto standard = Rules::objection(position, move)) return standard;
    return after(position, move).in_check ? std::optional(Objection::gives_check) : std::nullopt;
  }

  std::optional<Ending> own_ending(const Position& position) const override {
    const Bitboard arrived = position.board.pieces(Role::king) & goal;
    if (arrived.empty()) return std::nullopt;
    if (arrived.several()) return Ending{Ending::Cause::race_drawn, std::nullopt};
    if ((arrived & position.board.pieces(Color::black)).any()) return Ending{Ending::Cause::race_won, Color::black};
    // White moved first, so Black gets one move to draw level.
    if (position.turn == Color::black && black_can_follow(position.board)) return std::nullopt;
    return Ending{Ending::Cause::race_won, Color::white};
  }

  bool can_win(const Position& /*position*/, Color /*color*/) const override { return true; }
};

}  // namespace

const Rules& racing_kings() {
  static constexpr RacingKings rules;
  return rules;
}

}  // namespace pgnlint::variants
