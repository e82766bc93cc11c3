#include "chess/legal_moves.hpp"
#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

bool can_capture(const Position& position) {
  const Board& board = position.board;
  const Bitboard pawns = board.pieces(position.turn, Role::pawn);
  bool found = position.en_passant.any() &&
               (reach({opponent(position.turn), Role::pawn}, position.en_passant.first()) & pawns).any();
  for (const Square prey : board.pieces(opponent(position.turn))) {
    found = found || board.attackers(prey, position.turn, board.occupied()).any();
  }
  return found;
}

/// Captures are compulsory, the king is a piece like any other, and the side that cannot move wins.
class Antichess final : public Rules {
 public:
  constexpr Antichess()
      : Rules({.variant = Variant::antichess,
               .name = "Antichess",
               .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
               .kings = Kings::any_number,
               .has_castling = false,
               .has_checks = false,
               .promotes_to_king = true}) {}

  Bitboard king_attackers(const Board& /*board*/, Square /*king*/, Color /*attacker*/,
                          Bitboard /*blockers*/) const override {
    return {};
  }

  std::optional<Objection> objection(const Position& position, Move move) const override {
    if (position.captured_square(move) || !can_capture(position)) return std::nullopt;
    return Objection::capture_is_compulsory;
  }

  std::optional<Ending> own_ending(const Position& position) const override {
    for (const Color color : {position.turn, opponent(position.turn)}) {
      if (position.board.pieces(color).empty()) return Ending{Ending::Cause::all_pieces_given_away, color};
    }
    for (const Square from : position.board.pieces(position.turn)) {
      if (targets_of(position, from).any()) return std::nullopt;
    }
    return Ending{Ending::Cause::no_move_left, position.turn};
  }

  bool can_win(const Position& position, Color color) const override {
    const Board& board = position.board;
    const Bitboard ours = board.pieces(color);
    const Bitboard theirs = board.pieces(opponent(color));
    if (board.occupied() == board.pieces(Role::bishop)) {
      const auto is_out_of_reach = [&](Bitboard squares) {
        const bool has_room = (squares & ~ours).any();  // Else the bishops have no move, which wins too.
        return (ours & squares).any() && (theirs & squares).empty() && has_room;
      };
      return !is_out_of_reach(light_squares) && !is_out_of_reach(~light_squares);
    }
    if (board.occupied() == board.pieces(Role::knight) && ours.count() == 1 && theirs.count() == 1) {
      // A knight takes only across square colors, and each move changes its own.
      const bool on_one_color = (ours & light_squares).any() == (theirs & light_squares).any();
      return on_one_color == (position.turn == color);
    }
    return true;
  }
};

}  // namespace

const Rules& antichess() {
  static constexpr Antichess rules;
  return rules;
}

}  // namespace pgnlint::variants
