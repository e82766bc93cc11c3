#include "chess/playability.hpp"

namespace pgnlint::chess {
namespace {

std::optional<Flaw> flaw_of_kings(const Board& board, Kings kings) {
  if (kings == Kings::any_number) return std::nullopt;
  for (const Color color : colors) {
    const Bitboard found = board.pieces(color, Role::king);
    const bool exploded = kings == Kings::one_each_until_exploded && found.empty() && board.king(opponent(color));
    if (exploded || found.count() == kings_wanted(kings, color)) continue;
    if (board.pieces(Role::king).empty() && kings != Kings::black_only) return Flaw{Flaw::Kind::no_kings};
    return Flaw{Flaw::Kind::wrong_king_count, found, color};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Flaw> find_flaw(const Rules& rules, const Position& position) {
  using Kind = Flaw::Kind;
  const Board& board = position.board;
  const Traits& traits = rules.traits();
  const Bitboard pawns = board.pieces(Role::pawn);
  if (const auto flaw = flaw_of_kings(board, traits.kings)) return flaw;
  if (board.occupied().empty()) return Flaw{Kind::empty_board};
  if (!traits.has_pawns && pawns.any()) return Flaw{Kind::pawns_where_none_belong, pawns};
  const Bitboard horde =
      traits.kings == Kings::black_only ? board.pieces(Color::white) & Bitboard(Rank::first) : Bitboard();
  if (const Bitboard astray = pawns & back_ranks & ~horde; astray.any()) return Flaw{Kind::pawn_on_back_rank, astray};
  const Color waiting = opponent(position.turn);
  if (const Bitboard checkers = rules.checkers(board, waiting); checkers.any())
    return Flaw{Kind::waiting_side_in_check, checkers, waiting};
  return std::nullopt;
}

}  // namespace pgnlint::chess
