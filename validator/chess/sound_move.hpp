#pragma once

// The fast path: a move of standard chess that is legal and written exactly as it should be. It is the same
// judgement as `resolve` and `to_san` make, with as few unpredictable branches as possible. A property test holds
// the two together.

#include "chess/san.hpp"

namespace pgnlint::chess {

/// The one of several candidates that `san` names with the shortest origin, or none.
Bitboard sole_origin(const Position& position, const San& san, Bitboard candidates);

/// The same as `uncovers`, for when a slider stands on the line.
[[gnu::pure]] bool uncovers_slider(const Board& board, Color attacker, Square from, Square to);

/// Whether leaving `from` for `to` opens a line from one of the attacker's sliders to `king`, the other side's.
[[gnu::always_inline]] inline bool uncovers(const Board& board, Square king, Color attacker, Square from, Square to) {
  if (board.sliders_aiming_at(king, attacker, from).empty()) [[likely]]
    return false;
  return uncovers_slider(board, attacker, from, to);
}

[[gnu::always_inline]] inline bool gives_check(const Board& board, Piece piece, Square from, Square to) {
  const Square king = board.pieces(opponent(piece.color), Role::king).first();
  // The mover cannot have stood between its new square and the king: it would have been giving check.
  const Bitboard shut =
      (Bitboard(to) & ~reach({opponent(piece.color), piece.role}, king)) | (between(king, to) & board.occupied());
  return shut.empty() || uncovers(board, king, piece.color, from, to);
}

/// For a king's move, or any move out of check.
bool is_king_safe_after(const Position& position, Role role, Square from, Square to);

/// The rest of `play_if_sound` for a move with a check mark.
bool play_if_sound_check(Position& position, const San& san, Square from);

/// Plays the move and returns its origin, or returns no square and changes nothing. It declines castling,
/// promotions, en passant and mates too, which the caller resolves in full.
/// `us` is the side to move: a caller that knows it saves much arithmetic.
[[gnu::always_inline]] inline Bitboard play_if_sound(Position& position, const San& san, Color us) {
  const Board& board = position.board;
  const Color them = opponent(us);
  if (san.form != MoveForm::ordinary || !board.holds(san.to, san.capture, them)) [[unlikely]]
    return {};

  // A pawn's file is part of its move. A piece's origin must be held against its rivals.
  const auto& origins = tables_of(san.to).origins[index_of(us)][index_of(san.role)];
  const Bitboard candidates = origins[static_cast<std::size_t>(san.capture)] & board.pieces(us, san.role);
  Bitboard origin = candidates & squares_of(san.origin);
  if (((origin.bits() & (origin.bits() - 1)) | std::uint64_t{san.origin.code()} * index_of(san.role)) != 0)
      [[unlikely]] {
    origin = sole_origin(position, san, candidates);
  }
  if (origin.empty()) [[unlikely]]
    return {};
  const Square from = origin.first();

  if (san.role == Role::king || position.in_check) [[unlikely]] {
    if (!is_king_safe_after(position, san.role, from, san.to)) return {};
  } else if (uncovers(board, board.pieces(us, Role::king).first(), them, from, san.to)) [[unlikely]] {
    return {};
  }
  if (san.mark != CheckMark::none) [[unlikely]]
    return play_if_sound_check(position, san, from) ? origin : Bitboard();

  if ((between(san.to, from) & board.occupied()).any() || gives_check(board, {us, san.role}, from, san.to)) [[unlikely]]
    return {};
  position.advance_ordinary({us, san.role}, from, san.to);
  position.in_check = false;
  return origin;
}

/// The same for castling, unless it gives check.
std::optional<Move> castle_if_sound(Position& position, const San& san);

}  // namespace pgnlint::chess
