#pragma once

#include <vector>

#include "chess/rules.hpp"

namespace pgnlint::chess {

/// Where this piece of the side to move could go if checks and variants did not matter, castling aside.
Bitboard targets_of(const Position& position, Square from);

/// The pieces of the side to move, in this role, that could go to `to` if checks and variants did not matter.
Bitboard origins_reaching(const Position& position, Role role, Square to);

/// The move of the piece on `from`. On the last rank a pawn becomes `promoted_to`.
Move move_between(const Position& position, Square from, Square to, Role promoted_to = Role::queen);

/// Nothing without the right.
std::optional<Move> castling_move(const Position& position, Wing wing);
/// The pieces that stand in the way of the king or the rook.
Bitboard castling_blockers(const Position& position, Move castling);

bool may_drop(const Position& position, Role role, Square to);
bool may_promote_to(const Rules& rules, Role role);
bool has_legal_en_passant(const Rules& rules, const Position& position);

std::vector<Move> legal_moves(const Rules& rules, const Position& position);
/// The same, into a list whose memory is used again.
void list_legal_moves(const Rules& rules, const Position& position, std::vector<Move>& moves);
/// Stops at the first.
bool has_legal_move(const Rules& rules, const Position& position);

/// The same for a king in check in standard chess, without trying the moves that cannot help.
bool can_answer_check(const Position& position);

/// How the game has ended on the board, if it has.
std::optional<Ending> ending(const Rules& rules, const Position& position);

}  // namespace pgnlint::chess
