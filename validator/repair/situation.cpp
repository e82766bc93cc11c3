#include "repair/situation.hpp"

namespace pgnlint::repair {
namespace {

using namespace chess;

constexpr std::uint32_t moves_of_opening = 10;
constexpr int pieces_of_ending = 6;  // On both sides together, kings and pawns aside.

/// The squares in front of these, as `color` sees it.
Bitboard in_front_of(Bitboard squares, Color color) {
  const auto step = [color](std::uint64_t bits, unsigned by) {
    return color == Color::white ? bits << by : bits >> by;
  };
  std::uint64_t front = step(squares.bits(), 8);
  for (const unsigned by : {8U, 16U, 32U}) front |= step(front, by);
  return Bitboard(front);
}

}  // namespace

Situation::Cover Situation::cover_of(const Board& board, Color color) {
  Cover cover;
  for (const Role role : roles) {
    // A knight is no less than a bishop.
    cover.by_lesser_than[index_of(role)] =
        role == Role::bishop ? cover.by_lesser_than[index_of(Role::knight)] : cover.once;
    for (const Square from : board.pieces(color, role)) {
      const Bitboard seen = attacks_from({color, role}, from, board.occupied());
      cover.twice |= cover.once & seen;
      cover.once |= seen;
    }
  }
  return cover;
}

Situation::Situation(const Position& position, const LastMoves& last)
    : position_(position),
      last_(last),
      our_king_(position.board.pieces(position.turn, Role::king).first()),
      their_king_(position.board.pieces(opponent(position.turn), Role::king).first()),
      ours_(cover_of(position.board, position.turn)),
      theirs_(cover_of(position.board, opponent(position.turn))),
      is_opening_(position.fullmove_number <= moves_of_opening),
      is_ending_((position.board.occupied() & ~position.board.pieces(Role::pawn)).count() - 2 <= pieces_of_ending) {
  const Board& board = position.board;
  const Color us = position.turn;
  const Color them = opponent(us);
  const Bitboard heavy = board.pieces(Role::rook) | board.pieces(Role::queen);
  // Nothing is greater than a queen or a king.
  greater_than_ = {~board.pieces(Role::pawn), heavy, heavy, board.pieces(Role::queen)};

  const Bitboard outnumbered = (theirs_.once & ~ours_.once) | (theirs_.twice & ~ours_.twice & ~heavy);
  for (const Role role : {Role::pawn, Role::knight, Role::bishop, Role::rook, Role::queen})
    threatened_ |= board.pieces(us, role) & (outnumbered | theirs_.by_lesser_than[index_of(role)]);
  if (const auto mover = board.piece_at(last.theirs.to); mover && last.theirs.kind != MoveKind::null)
    last_attacked_ = attacks_from(*mover, last.theirs.to, board.occupied());

  const Bitboard pawns = board.pieces(us, Role::pawn);
  open_files_ = ~(pawns | in_front_of(pawns, us) | in_front_of(pawns, them));
  const Bitboard their_pawn_attacks = theirs_.by_lesser_than[index_of(Role::knight)];
  passed_pawns_ =
      pawns & ~(their_pawn_attacks | in_front_of(their_pawn_attacks | board.pieces(them, Role::pawn), them));
  castlers_ = position.castling_rooks & board.pieces(us);
  if (castlers_.any()) castlers_ |= Bitboard(our_king_);
}

}  // namespace pgnlint::repair
