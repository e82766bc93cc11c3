#include "chess/sound_move.hpp"

namespace pgnlint::chess {

bool SoundLine::uncovers_slider(const San& san, Color attacker, Bitboard origin) const {
  const Square from = origin.first();
  const Board& board = position_.board;
  const SquareTables& king = *kings_[index_of(opponent(attacker))];
  const Bitboard before = king.between[from.index()];
  const Bitboard ray = king.straight_ray[from.index()] | king.diagonal_ray[from.index()];
  // A move along the line, which cannot pass the slider, opens nothing.
  if ((before & board.occupied()).any() || ray.has(san.to)) return false;
  bool is_uncovered = false;
  for (const Square slider : board.sliders_aiming_at(king, attacker, from))
    is_uncovered = is_uncovered || (king.between[slider.index()] & board.occupied()) == origin;
  return is_uncovered;
}

Bitboard SoundLine::sole_origin(const San& san, Color us, Bitboard candidates) const {
  const Bitboard reaching = unblocked(candidates, san.to, position_.board.occupied());
  return san.origin.empty() && !reaching.several() ? reaching : origin_among_rivals(san, us, reaching);
}

Bitboard SoundLine::origin_among_rivals(const San& san, Color us, Bitboard reaching) const {
  const Board& board = position_.board;
  if (first_risky_role_ == Role::pawn) return {};
  Bitboard legal = reaching;
  for (const Square from : reaching) {
    if (uncovers(board, san, opponent(us), Bitboard(from))) legal ^= Bitboard(from);
  }
  const Bitboard meant = legal & squares_of(san.origin);
  return meant.any() && shortest_origin(meant.first(), legal) == san.origin && !meant.several() ? meant : Bitboard();
}

bool SoundLine::is_king_safe_after(const San& san, Color us, Bitboard origin) {
  const Board& board = position_.board;
  const Square king = san.role == Role::king ? san.to : board.pieces(us, Role::king).first();
  kings_[index_of(us)] = &tables_of(king);
  const Bitboard blockers = (board.occupied() ^ origin) | Bitboard(san.to);
  if (board.is_attacked(king, opponent(us), blockers, Bitboard(san.to))) return false;
  first_risky_role_ = Role::king;
  return true;
}

bool SoundLine::is_marked_check(const San& san, Color us, Bitboard origin) {
  if (san.mark != CheckMark::check || !gives_check(position_.board, san, us, origin)) return false;
  first_risky_role_ = Role::pawn;
  return true;
}

template <Color Us, Wing Side>
bool SoundLine::castle() {
  constexpr Move move = standard_castling(Us, Side);
  constexpr Square rook = move.rook_destination();
  constexpr Bitboard both = Bitboard(move.from) | Bitboard(move.to);
  Board& board = position_.board;
  if (!position_.castling_rooks.has(move.to) || (touched_ & both).any() ||
      (between(move.from, move.to) & board.occupied()).any())
    return false;
  const Bitboard blockers = board.occupied().without(move.from);
  if (board.is_attacked(rook, opponent(Us), blockers) ||
      board.is_attacked(move.destination(), opponent(Us), blockers) ||
      unblocked(reach(Role::rook, rook) & board.pieces(opponent(Us), Role::king), rook, blockers).any())
    return false;

  board.move({Us, Role::rook}, Bitboard(move.to), rook);
  board.move({Us, Role::king}, Bitboard(move.from), move.destination());
  kings_[index_of(Us)] = &tables_of(move.destination());
  touched_ |= both | Bitboard(move.destination());
  all_clocks_ |= ++halfmove_clock_;
  position_.fullmove_number += index_of(Us);
  return true;
}

bool SoundLine::castle(const San& san, Color us) {
  if (san.mark != CheckMark::none || first_risky_role_ == Role::pawn || position_.chess960) return false;
  if (san.form == MoveForm::kingside_castling)
    return us == Color::white ? castle<Color::white, Wing::kingside>() : castle<Color::black, Wing::kingside>();
  return us == Color::white ? castle<Color::white, Wing::queenside>() : castle<Color::black, Wing::queenside>();
}

void SoundLine::settle(Color mover, Square from, const San& last) const {
  position_.turn = opponent(mover);
  position_.in_check = last.mark != CheckMark::none;
  position_.halfmove_clock = halfmove_clock_;
  position_.en_passant = last.role == Role::pawn ? skipped_square(mover, from, last.to) : Bitboard();
  position_.castling_rooks &= ~touched_;
  for (const Color color : colors) {
    if ((position_.board.pieces(color, Role::king) & touched_).any())
      position_.castling_rooks &= ~Bitboard(relative(color, Rank::first));
  }
}

}  // namespace pgnlint::chess
