#include "chess/legal_moves.hpp"

namespace pgnlint::chess {
namespace {

// These offer each move to `stop`, legal or not, until it returns true.
template <typename Stop>
bool any_move_from(const Rules& rules, const Position& position, Square from, Stop& stop) {
  for (const Square to : targets_of(position, from)) {
    Move move = move_between(position, from, to);
    if (move.kind != MoveKind::promotion) {
      if (stop(move)) return true;
      continue;
    }
    for (const Role promoted_to : roles) {
      move.promoted_to = promoted_to;
      if (may_promote_to(rules, promoted_to) && stop(move)) return true;
    }
  }
  return false;
}

template <typename Stop>
bool any_drop(const Position& position, Stop& stop) {
  for (const Role role : roles) {
    if (position.in_hand(position.turn, role) == 0) continue;
    for (const Square to : ~position.board.occupied()) {
      if (may_drop(position, role, to) && stop(Move{MoveKind::drop, role, to, to})) return true;
    }
  }
  return false;
}

template <typename Stop>
bool any_move(const Rules& rules, const Position& position, Stop stop) {
  if (rules.own_ending(position)) return false;
  const Bitboard ours = position.board.pieces(position.turn);
  const Bitboard kings = ours & position.board.pieces(Role::king);
  for (const Bitboard group : {kings, ours ^ kings}) {  // The king first: it answers most checks.
    for (const Square from : group) {
      if (any_move_from(rules, position, from, stop)) return true;
    }
  }
  for (const Wing wing : {Wing::kingside, Wing::queenside}) {
    const auto castling = castling_move(position, wing);
    if (castling && castling_blockers(position, *castling).empty() && stop(*castling)) return true;
  }
  return any_drop(position, stop);
}

/// Whether a pawn can step that shares no line with its king, and so is not pinned.
bool has_free_pawn(const Board& board, Color us) {
  const std::uint64_t pawns =
      (board.pieces(us, Role::pawn) & ~reach(Role::queen, board.pieces(us, Role::king).first())).bits();
  return (Bitboard(us == Color::white ? pawns << 8U : pawns >> 8U) & ~board.occupied()).any();
}

/// The pieces whose ordinary moves cannot leave their king in check, in standard chess.
Bitboard free_to_move(const Position& position) {
  const Board& board = position.board;
  const auto king = board.king(position.turn);
  if (position.in_check || !king) return {};
  Bitboard free = board.pieces(position.turn).without(*king);
  for (const Square slider : board.sliders_aiming_at(*king, opponent(position.turn))) {
    const Bitboard shields = between(*king, slider) & board.occupied();
    if (!shields.several()) free &= ~shields;
  }
  return free;
}

}  // namespace

Bitboard targets_of(const Position& position, Square from) {
  const Color us = position.turn;
  const Board& board = position.board;
  const Role role = board.role_at(from);
  if (role != Role::pawn) return attacks_from({us, role}, from, board.occupied()) & ~board.pieces(us);
  Bitboard targets = reach({us, role}, from) & (board.pieces(opponent(us)) | position.en_passant);
  const Rank rank = relative(us, from.rank());
  if (rank == Rank::eighth || board.occupied().has(ahead(us, from))) return targets;
  targets |= Bitboard(ahead(us, from));
  if (rank <= Rank::second) targets |= Bitboard(ahead(us, ahead(us, from))) & ~board.occupied();
  return targets;
}

Bitboard origins_reaching(const Position& position, Role role, Square to) {
  const Board& board = position.board;
  const Color us = position.turn;
  if (board.pieces(us).has(to)) return {};
  Bitboard origins = reach({opponent(us), role}, to);
  if (role == Role::pawn && !board.occupied().has(to)) {
    origins = pawn_steps_to(us, to) | (position.en_passant.has(to) ? origins : Bitboard());
  }
  return unblocked(origins & board.pieces(us, role), to, board.occupied());
}

Move move_between(const Position& position, Square from, Square to, Role promoted_to) {
  const Role role = position.board.role_at(from);
  if (role == Role::pawn && relative(position.turn, to.rank()) == Rank::eighth) {
    return {MoveKind::promotion, role, from, to, promoted_to};
  }
  const bool en_passant = role == Role::pawn && position.en_passant.has(to) && from.file() != to.file();
  return {en_passant ? MoveKind::en_passant : MoveKind::ordinary, role, from, to};
}

std::optional<Move> castling_move(const Position& position, Wing wing) {
  const auto rook = position.castling_rook(position.turn, wing);
  if (!rook) return std::nullopt;
  return Move{MoveKind::castling, Role::king, position.board.pieces(position.turn, Role::king).first(), *rook};
}

Bitboard castling_blockers(const Position& position, Move castling) {
  const Bitboard paths = between(castling.from, castling.destination()) | Bitboard(castling.destination()) |
                         between(castling.to, castling.rook_destination()) | Bitboard(castling.rook_destination());
  return (paths & position.board.occupied()).without(castling.from).without(castling.to);
}

bool may_drop(const Position& position, Role role, Square to) {
  return position.in_hand(position.turn, role) > 0 && !position.board.occupied().has(to) &&
         (role != Role::pawn || !back_ranks.has(to));
}

bool may_promote_to(const Rules& rules, Role role) {
  return role != Role::pawn && (role != Role::king || rules.traits().promotes_to_king);
}

bool has_legal_en_passant(const Rules& rules, const Position& position) {
  if (position.en_passant.empty() || rules.own_ending(position)) return false;
  const Square to = position.en_passant.first();
  bool found = false;
  for (const Square from :
       reach({opponent(position.turn), Role::pawn}, to) & position.board.pieces(position.turn, Role::pawn)) {
    found = found || !rules.objection(position, move_between(position, from, to));
  }
  return found;
}

void list_legal_moves(const Rules& rules, const Position& position, std::vector<Move>& moves) {
  moves.clear();
  const Bitboard free = &rules == &standard_rules() ? free_to_move(position) : Bitboard();
  any_move(rules, position, [&](Move move) {
    if ((move.kind == MoveKind::ordinary && free.has(move.from)) || !rules.objection(position, move))
      moves.push_back(move);
    return false;
  });
}

std::vector<Move> legal_moves(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  list_legal_moves(rules, position, moves);
  return moves;
}

bool can_answer_check(const Position& position) {
  const Board& board = position.board;
  const Color us = position.turn;
  const Square king = board.pieces(us, Role::king).first();
  const Bitboard without_king = board.occupied().without(king);
  for (const Square refuge : reach(Role::king, king) & ~board.pieces(us)) {
    if (board.attackers(refuge, opponent(us), without_king).empty()) return true;
  }
  const Bitboard checkers = board.attackers(king, opponent(us), without_king);
  if (checkers.several()) return has_legal_en_passant(standard_rules(), position);
  const Bitboard pawns = board.pieces(us, Role::pawn);
  for (const Square to : checkers | between(king, checkers.first())) {
    Bitboard helpers = board.attackers(to, us, board.occupied()).without(king);
    if (!checkers.has(to))
      helpers = (helpers & ~pawns) | unblocked(pawn_steps_to(us, to) & pawns, to, board.occupied());
    for (const Square from : helpers) {
      if (board.attackers(king, opponent(us), board.occupied().without(from) | Bitboard(to)).without(to).empty())
        return true;
    }
  }
  return has_legal_en_passant(standard_rules(), position);
}

bool has_legal_move(const Rules& rules, const Position& position) {
  if (&rules == &standard_rules()) {
    if (position.in_check) return can_answer_check(position);
    if (has_free_pawn(position.board, position.turn)) return true;
  }
  return any_move(rules, position, [&](Move move) { return !rules.objection(position, move); });
}

std::optional<Ending> ending(const Rules& rules, const Position& position) {
  if (const auto own = rules.own_ending(position)) return own;
  if (has_legal_move(rules, position)) return std::nullopt;
  if (position.in_check) return Ending{Ending::Cause::checkmate, opponent(position.turn)};
  return Ending{Ending::Cause::stalemate, std::nullopt};
}

}  // namespace pgnlint::chess
