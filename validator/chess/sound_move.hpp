#pragma once

// The fast path: a move of standard chess that is legal and written exactly as it should be. It is the same
// judgement as `resolve` and `to_san` make, with as few unpredictable branches as possible. Property tests hold
// the two together.

#include "chess/san.hpp"

namespace pgnlint::chess {

constexpr Move standard_castling(Color color, Wing wing) {
  const Rank home = relative(color, Rank::first);
  return {MoveKind::castling, Role::king, {File::e, home}, {wing == Wing::kingside ? File::h : File::a, home}};
}

/// Plays one sound move after another. It keeps only the board and the move number up to date, for no ordinary move
/// needs more. `settle` brings in the rest.
///
/// Each step reads what it needs from the `San` again. GCC would else save it all for the rare calls, on each move.
class SoundLine {
 public:
  explicit SoundLine(Position& position)
      : position_(position),
        kings_{&tables_of(position.board.pieces(Color::white, Role::king).first()),
               &tables_of(position.board.pieces(Color::black, Role::king).first())},
        halfmove_clock_(position.halfmove_clock),
        first_risky_role_(position.in_check ? Role::pawn : Role::king) {}

  /// Plays the move and returns its origin, or returns no square, which ends the line. It declines castling,
  /// promotions, en passant and `#`. It takes a `+` that mates, which shows when no move can follow.
  /// `position` is the line's own, and `us` the side to move: a caller that knows them saves much arithmetic.
  [[gnu::always_inline]] Bitboard play(Position& position, const San& san, Color us) {
    Board& board = position.board;
    if (san.form != MoveForm::ordinary || !board.holds(san.to, san.capture, opponent(us))) [[unlikely]]
      return {};
    const SquareTables& target = tables_of(san.to);
    const Bitboard origin = origin_of(board, target, san, us);
    if (origin.empty()) [[unlikely]]
      return {};
    if ((target.between[origin.first().index()] & board.occupied()).any()) [[unlikely]]
      return {};
    if (!keeps_king_safe(board, san, us, origin) || !has_right_mark(board, san, us, origin)) [[unlikely]]
      return {};

    halfmove_clock_ = (halfmove_clock_ + 1) & clock_masks[approach_of(san.role, san.capture)];
    all_clocks_ |= halfmove_clock_;
    touched_ |= origin | Bitboard(san.to);
    board.move({us, san.role}, origin, san.to);
    position.fullmove_number += index_of(us);
    return origin;
  }

  /// The same for castling, which `play` has declined, unless it gives check.
  bool castle(const San& san, Color us);
  /// Completes the position after the last move that was played.
  void settle(Color mover, Square from, const San& last) const;
  /// No halfmove clock of the line was higher.
  std::uint32_t clock_bound() const { return all_clocks_; }

 private:
  // By `approach_of`: a pawn's move and a capture reset the clock.
  static constexpr std::array<std::uint32_t, approaches> clock_masks{0, ~0U, ~0U, ~0U, ~0U, ~0U};

  /// A pawn's file is part of its move. A piece's origin must be held against its rivals.
  [[gnu::always_inline]] Bitboard origin_of(const Board& board, const SquareTables& target, const San& san,
                                            Color us) const {
    const Bitboard candidates =
        target.origins[index_of(us)][approach_of(san.role, san.capture)] & board.pieces(us, san.role);
    const Bitboard named = candidates & squares_of(san.origin);
    if (((named.bits() & (named.bits() - 1)) | std::uint64_t{san.origin.code()} * index_of(san.role)) == 0) [[likely]]
      return named;
    return sole_origin(san, us, candidates);
  }

  [[gnu::always_inline]] bool keeps_king_safe(const Board& board, const San& san, Color us, Bitboard origin) {
    if (san.role >= first_risky_role_) [[unlikely]]
      return is_king_safe_after(san, us, origin);
    return !uncovers(board, san, opponent(us), origin);
  }

  [[gnu::always_inline]] bool has_right_mark(const Board& board, const San& san, Color us, Bitboard origin) {
    if (san.mark != CheckMark::none) [[unlikely]]
      return is_marked_check(san, us, origin);
    return !gives_check(board, san, us, origin);
  }

  [[gnu::always_inline]] bool gives_check(const Board& board, const San& san, Color us, Bitboard origin) const {
    const SquareTables& king = *kings_[index_of(opponent(us))];
    // The mover cannot have stood between its new square and the king: it would have been giving check.
    const Bitboard shut = (Bitboard(san.to) & ~king.reach[index_of(opponent(us))][index_of(san.role)]) |
                          (king.between[san.to.index()] & board.occupied());
    return shut.empty() || uncovers(board, san, us, origin);
  }

  /// Whether the move opens a line from one of the attacker's sliders to the other side's king.
  [[gnu::always_inline]] bool uncovers(const Board& board, const San& san, Color attacker, Bitboard origin) const {
    if (board.sliders_aiming_at(*kings_[index_of(opponent(attacker))], attacker, origin.first()).empty()) [[likely]]
      return false;
    return uncovers_slider(san, attacker, origin);
  }

  /// The same, for when a slider stands on the line.
  bool uncovers_slider(const San& san, Color attacker, Bitboard origin) const;
  /// The one of several candidates that `san` names with the shortest origin, or none.
  Bitboard sole_origin(const San& san, Color us, Bitboard candidates) const;
  [[gnu::noinline]] Bitboard origin_among_rivals(const San& san, Color us, Bitboard reaching) const;
  /// For a king's move, or any move out of check.
  bool is_king_safe_after(const San& san, Color us, Bitboard origin);
  bool is_marked_check(const San& san, Color us, Bitboard origin);
  template <Color Us, Wing Side>
  bool castle();

  Position& position_;
  std::array<const SquareTables*, 2> kings_;
  Bitboard touched_{};
  std::uint32_t halfmove_clock_;
  std::uint32_t all_clocks_ = 0;
  Role first_risky_role_;  // From it on, a move may leave the king in check though it uncovers nothing.
};

/// A line of one move. It changes nothing if it returns no square.
inline Bitboard play_if_sound(Position& position, const San& san) {
  SoundLine line(position);
  const Bitboard origin = line.play(position, san, position.turn);
  if (origin.any()) line.settle(position.turn, origin.first(), san);
  return origin;
}

}  // namespace pgnlint::chess
