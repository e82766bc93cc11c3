#include "chess/san.hpp"

#include "chess/legal_moves.hpp"

namespace pgnlint::chess {
namespace {

Resolution unless_objected(const Rules& rules, const Position& position, Move move) {
  if (rules.objection(position, move)) return Illegal{};
  return Resolved{move};
}

Resolution resolve_board_move(const Rules& rules, const Position& position, const San& san) {
  const bool promotes = san.role == Role::pawn && relative(position.turn, san.to.rank()) == Rank::eighth;
  if (promotes != (san.form == MoveForm::promotion)) return Illegal{};
  if (promotes && !may_promote_to(rules, san.promoted_to)) return Illegal{};
  const Bitboard meant = origins_reaching(position, san.role, san.to) & possible_origins(san);
  const Bitboard legal = legal_origins(rules, position, meant, san.to);
  if (legal.empty()) return Illegal{};
  if (legal.several()) return Ambiguous{legal};
  return Resolved{move_between(position, legal.first(), san.to, san.promoted_to)};
}

}  // namespace

Bitboard possible_origins(const San& san) {
  const Bitboard named = squares_of(san.origin);
  if (san.role != Role::pawn || san.origin.rank()) return named;
  const Bitboard own_file(san.to.file());
  if (san.capture) return named & ~own_file;
  return san.origin.empty() ? own_file : named & ~own_file;
}

Bitboard legal_origins(const Rules& rules, const Position& position, Bitboard origins, Square to) {
  for (const Square from : Bitboard(origins)) {
    if (rules.objection(position, move_between(position, from, to))) origins ^= Bitboard(from);
  }
  return origins;
}

Resolution resolve(const Rules& rules, const Position& position, const San& san) {
  if (rules.own_ending(position)) return Illegal{};
  switch (san.form) {
    case MoveForm::null:
      if (position.in_check) return Illegal{};
      return Resolved{Move{}};
    case MoveForm::drop:
      if (!may_drop(position, san.role, san.to)) return Illegal{};
      return unless_objected(rules, position, {MoveKind::drop, san.role, san.to, san.to});
    case MoveForm::kingside_castling:
    case MoveForm::queenside_castling: {
      const auto move =
          castling_move(position, san.form == MoveForm::kingside_castling ? Wing::kingside : Wing::queenside);
      if (!move || castling_blockers(position, *move).any()) return Illegal{};
      return unless_objected(rules, position, *move);
    }
    case MoveForm::ordinary:
    case MoveForm::promotion:
      break;
  }
  return resolve_board_move(rules, position, san);
}

Origin shortest_origin(Square from, Bitboard legal) {
  const Bitboard rivals = legal.without(from);
  if (rivals.empty()) return {};
  if ((rivals & Bitboard(from.file())).empty()) return Origin(from.file());
  if ((rivals & Bitboard(from.rank())).empty()) return Origin(from.rank());
  return Origin(from);
}

San unmarked_san(const Rules& rules, const Position& before, Move move) {
  if (move.kind == MoveKind::null) return {.form = MoveForm::null};
  if (move.kind == MoveKind::drop) return {.form = MoveForm::drop, .role = move.role, .to = move.to};
  if (move.kind == MoveKind::castling) {
    return {.form = move.wing() == Wing::kingside ? MoveForm::kingside_castling : MoveForm::queenside_castling,
            .role = Role::king};
  }
  San san{.role = move.role, .to = move.to, .capture = before.captured_square(move).has_value()};
  if (move.kind == MoveKind::promotion) {
    san.form = MoveForm::promotion;
    san.promoted_to = move.promoted_to;
  }
  if (move.role != Role::pawn) {
    const Bitboard others = origins_reaching(before, move.role, move.to).without(move.from);
    san.origin = shortest_origin(move.from, legal_origins(rules, before, others, move.to));
  } else if (san.capture) {
    san.origin = Origin(move.from.file());
  }
  return san;
}

CheckMark mark_for(const Rules& rules, const Position& after) {
  if (const auto own = rules.own_ending(after)) return own->winner ? CheckMark::mate : CheckMark::none;
  if (!after.in_check) return CheckMark::none;
  return has_legal_move(rules, after) ? CheckMark::check : CheckMark::mate;
}

San to_san(const Rules& rules, const Position& before, Move move) {
  San san = unmarked_san(rules, before, move);
  if (move.kind != MoveKind::null) san.mark = mark_for(rules, rules.after(before, move));
  return san;
}

}  // namespace pgnlint::chess
