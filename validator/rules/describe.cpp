#include "rules/describe.hpp"

#include <algorithm>

#include "chess/legal_moves.hpp"
#include "chess/san.hpp"

namespace pgnlint::rules {
namespace {

using namespace chess;

std::string_view attack_verb(Bitboard attackers) { return attackers.several() ? "attack" : "attacks"; }

Explanation explain_castling(const Rules& rules, const Position& position, Move move) {
  const Board& board = position.board;
  const Square attacked = rules.attacked_castling_square(position, move).value_or(move.from);
  const Bitboard without_king = board.occupied().without(move.from);
  Bitboard attackers = rules.king_attackers(board, attacked, opponent(position.turn), without_king);
  if (attackers.empty())
    attackers = rules.king_attackers(board, attacked, opponent(position.turn), without_king.without(move.to));
  const std::string by = the_pieces_on(board, attackers);
  const Bitboard squares = attackers | Bitboard(attacked);
  if (position.in_check)
    return {phrase("the king on {} may not castle out of check from {}", move.from, by), squares, attackers};
  const std::string_view verb = attacked == move.destination() ? "land on" : "cross";
  return {phrase("the king would {} {}, which {} {}", verb, attacked, by, attack_verb(attackers)), squares, attackers};
}

Explanation explain_check(const Rules& rules, const Position& position, Move move) {
  if (move.kind == MoveKind::castling) return explain_castling(rules, position, move);
  const Board after = rules.after(position, move).board;
  const Square king = after.pieces(position.turn, Role::king).first();
  const Bitboard attackers = rules.checkers(after, position.turn);
  const Bitboard checkers = rules.checkers(position.board, position.turn);
  const std::string by = the_pieces_on(after, attackers);
  const Bitboard squares = attackers | Bitboard(king) | Bitboard(move.from);
  if (move.role == Role::king) {
    return {phrase("the king would be in check on {}, which {} {}", king, by, attack_verb(attackers)), squares,
            attackers};
  }
  if (checkers.several()) {
    return {phrase("the king on {} is in double check from {}, so it must move", king,
                   the_pieces_on(position.board, checkers)),
            checkers | Bitboard(king), checkers};
  }
  if ((checkers & attackers).any()) {
    return {phrase("it leaves the king on {} in check from {}", king, the_pieces_on(after, checkers)),
            checkers | Bitboard(king), checkers};
  }
  const Bitboard others_between = between(king, attackers.first()).without(move.from) & position.board.occupied();
  if (others_between.any()) {
    const std::string_view capture = move.kind == MoveKind::en_passant ? "taking en passant" : "the explosion";
    return {phrase("{} would expose the king on {} to {}", capture, king, by), squares | others_between, attackers};
  }
  return {phrase("{} is pinned to the king by {}", the_piece_on(position.board, move.from), by), squares, attackers};
}

Explanation explain_compulsory_capture(const Rules& rules, const Position& position, const Language& language) {
  constexpr std::size_t most_shown = 4;
  std::vector<std::string> captures;
  Bitboard squares;
  for (const Move capture : legal_moves(rules, position)) {
    squares |= Bitboard(capture.from) | Bitboard(capture.to);
    if (captures.size() < most_shown)
      captures.push_back(phrase("`{}`", to_string(unmarked_san(rules, position, capture), language)));
    else if (captures.size() == most_shown)
      captures.emplace_back("another");
  }
  return {"a capture is compulsory: " + text::listed(captures, "or"), squares};
}

bool lands_on(Move move, Square square) {
  if (move.kind == MoveKind::castling && move.rook_destination() == square) return true;
  return move.kind != MoveKind::null && move.destination() == square;
}

}  // namespace

std::string quoted(const MoveSite& site, Move move) {
  return '`' + to_string(to_san(site.rules(), site.position, move), site.language()) + '`';
}

std::string cite(const Game& game, const Ply& ply) {
  const std::string_view periods = game.mover_of(ply.number) == Color::white ? "." : "...";
  return backticked(phrase("{}{} {}", game.move_number_of(ply.number), periods, game.text_of(game.span_of(ply))));
}

std::string cite(const Rules& rules, const Position& before, Move move) {
  return backticked(phrase("{}{} {}", before.fullmove_number, before.turn == Color::white ? "." : "...",
                           to_string(to_san(rules, before, move))));
}

void Moments::note_last_progress(std::uint32_t plies, std::uint32_t clock, Fault& fault) const {
  if (clock < plies) {
    fault.point_at(span(plies - clock),
                   phrase("the last capture or pawn move is {}", cite(game_, plies_[plies - clock - 1])));
  } else {
    fault.note(clock == plies
                   ? "the game has no capture or pawn move up to there"
                   : phrase("the FEN counts {} before the game's first", text::counted(clock - plies, "ply", "plies")));
  }
}

void point_at_causes(const MoveSite& site, const Explanation& explanation, Fault& fault) {
  if (explanation.cause) fault.related.push_back(*explanation.cause);
  if (explanation.attackers.empty()) return;
  const std::vector<Ply> history = site.history();
  for (const Square square : explanation.attackers) {
    const auto arrival =
        std::find_if(history.rbegin(), history.rend(), [&](const Ply& ply) { return lands_on(ply.move, square); });
    if (arrival == history.rend()) continue;
    fault.point_at(site.game.span_of(*arrival), phrase("the {} came to {} with {}", site.position.board.role_at(square),
                                                       square, cite(site.game, *arrival)));
  }
}

std::string the_piece_on(const Board& board, Square square) {
  return phrase("the {} on {}", board.role_at(square), square);
}

std::string the_pieces_on(const Board& board, Bitboard squares) {
  std::vector<std::string> pieces;
  for (const Square square : squares) pieces.push_back(the_piece_on(board, square));
  return text::listed(pieces, "and");
}

std::string how_signaled(Result result) {
  return phrase("an electronic board is told of `{}` by the kings on {}", to_string(result),
                result == Result::white_wins   ? "e4 and d5"
                : result == Result::black_wins ? "d4 and e5"
                                               : "a light and a dark square of the center");
}

std::string_view ending_in_words(Ending::Cause cause) {
  switch (cause) {
    case Ending::Cause::checkmate:
      return "checkmate";
    case Ending::Cause::stalemate:
      return "stalemate";
    case Ending::Cause::third_check:
      return "the third check";
    case Ending::Cause::king_on_the_hill:
      return "a king on the hill";
    case Ending::Cause::king_exploded:
      return "the explosion of a king";
    case Ending::Cause::horde_captured:
      return "the capture of White's last piece";
    case Ending::Cause::all_pieces_given_away:
      return "one side's last piece given away";
    case Ending::Cause::no_move_left:
      return "one side left without a move";
    case Ending::Cause::race_won:
      return "a king on the eighth rank";
    case Ending::Cause::race_drawn:
      break;
  }
  return "both kings on the eighth rank";
}

Explanation explain_objection(const Rules& rules, const Position& position, Move move, const Language& language) {
  const Bitboard squares = Bitboard(move.from) | Bitboard(move.to);
  switch (rules.objection(position, move).value()) {
    case Objection::capture_is_compulsory:
      return explain_compulsory_capture(rules, position, language);
    case Objection::king_captures:
      return {"a king never captures, for it would blow itself up", squares};
    case Objection::explodes_own_king: {
      const Square king = position.board.pieces(position.turn, Role::king).first();
      return {phrase("this would blow up {}'s own king on {}", position.turn, king), squares | Bitboard(king)};
    }
    case Objection::gives_check: {
      const Board after = rules.after(position, move).board;
      const Square king = after.pieces(opponent(position.turn), Role::king).first();
      return {phrase("no move may give check, and {} would check the king on {}",
                     the_pieces_on(after, rules.checkers(after, opponent(position.turn))), king),
              squares | Bitboard(king)};
    }
    case Objection::king_in_check:
      break;
  }
  return explain_check(rules, position, move);
}

}  // namespace pgnlint::rules
