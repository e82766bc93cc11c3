#pragma once

// The fast path: a move of standard chess that is legal and written exactly as it should be. It is the same
// judgement as `resolve` and `to_san` make, with as few unpredictable branches as possible. A property test holds
// the two together.

#include "chess/san.hpp"

namespace pgnlint::chess {

/// The one of several candidates that `san` names with the shortest origin, or none.
Bitboard sole_origin(const Position& position, San san, Bitboard candidates);

/// Whether the other side can answer this checking move.
bool has_answer_to_check(const Position& before, Role role, Square from, Square to);

/// Whether leaving `from` for `to` opens a line from one of the attacker's sliders to `king`.
inline bool uncovers(const Board& board, Square king, Color attacker, Square from, Square to) {
  const Bitboard behind = ray(king, from) & board.sliders_aiming_at(king, attacker);
  if (behind.empty()) [[likely]]
    return false;
  return unblocked(behind.without(from).without(to), king, board.occupied().without(from) | Bitboard(to)).any();
}

/// Plays the move and returns its origin, or returns no square and changes nothing. It declines castling,
/// promotions, en passant and mates too, which the caller resolves in full.
[[gnu::always_inline]] inline Bitboard play_if_sound(Position& position, const San& san) {
  const Board& board = position.board;
  const Color us = position.turn;
  const Color them = opponent(us);
  const Role role = san.role;
  const Square to = san.to;
  const Bitboard occupied = board.occupied();
  const Bitboard target(to);

  const std::uint64_t by_pawn = role == Role::pawn ? ~std::uint64_t{0} : 0;
  const std::uint64_t captures = -static_cast<std::uint64_t>(san.capture);
  const Bitboard steps(by_pawn & ~captures);
  const Bitboard wrong_target =
      (occupied ^ (board.pieces(them) & Bitboard(captures))) | (~occupied & Bitboard(captures));
  if (san.form != MoveForm::ordinary || ((wrong_target | (back_ranks & Bitboard(by_pawn))) & target).any()) [[unlikely]]
    return {};

  // A pawn's file is part of its move. A piece's origin must be checked against its rivals.
  const Bitboard named = squares_of(san.origin);
  Bitboard origin = ((pawn_steps_to(us, to) & steps) | (reach({them, role}, to) & ~steps)) & board.pieces(us, role) &
                    (named | Bitboard(~by_pawn));
  if (origin.several() || (named | Bitboard(by_pawn)) != all_squares) [[unlikely]]
    origin = sole_origin(position, san, origin);
  if (origin.empty()) [[unlikely]]
    return {};
  const Square from = origin.first();
  if ((between(to, from) & occupied).any()) [[unlikely]]
    return {};

  const Bitboard occupied_after = (occupied ^ origin) | target;
  const Square our_king = board.pieces(us, Role::king).first();
  if (role == Role::king || position.in_check) [[unlikely]] {
    if (board.attackers(role == Role::king ? to : our_king, them, occupied_after).without(to).any()) return {};
  } else if (uncovers(board, our_king, them, from, to)) [[unlikely]] {
    return {};
  }

  const Square their_king = board.pieces(them, Role::king).first();
  const Bitboard line_is_shut =
      (~reach({them, role}, their_king) & target) | (between(their_king, to) & occupied_after);
  const bool checks = uncovers(board, their_king, us, from, to) || line_is_shut.empty();
  if (checks || san.mark != CheckMark::none) [[unlikely]] {
    if (!checks || san.mark != CheckMark::check || !has_answer_to_check(position, role, from, to)) return {};
  }

  position.advance_ordinary(role, from, to);
  position.in_check = checks;
  return origin;
}

}  // namespace pgnlint::chess
