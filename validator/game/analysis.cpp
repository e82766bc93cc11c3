#include "game/analysis.hpp"

#include "chess/legal_moves.hpp"
#include "game/game.hpp"
#include "game/reading.hpp"

namespace pgnlint::game {

MoveAnalysis effects_of(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                        const chess::Position& after, chess::CastlingStyle style) {
  using chess::MoveKind;
  MoveAnalysis analysis;
  if (move.kind == MoveKind::null) return analysis;
  analysis.piece = Piece{before.turn, move.role};
  if (move.kind != MoveKind::drop) analysis.from = move.from;
  analysis.to = move.destination();
  analysis.landing_piece = after.board.piece_at(move.destination());
  if (const auto taken = before.captured_square(move)) analysis.captured = before.board.piece_at(*taken);
  analysis.pawn_moved = move.role == Role::pawn;
  analysis.en_passant = move.kind == MoveKind::en_passant;
  if (move.kind == MoveKind::castling) analysis.castling = move.wing();
  if (after.en_passant.any()) analysis.ep_square = after.en_passant.first();
  if (before.castling_rooks != after.castling_rooks)
    analysis.castling_lost = castling_letters(before, ~after.castling_rooks, style);
  analysis.check = after.in_check;
  analysis.checkmate = after.in_check && !rules.own_ending(after) && !has_legal_move(rules, after);
  return analysis;
}

MoveAnalysis analyze(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                     chess::FenStyle style) {
  const chess::Position after = rules.after(before, move);
  MoveAnalysis analysis = effects_of(rules, before, move, after, style.castling);
  analysis.san = to_string(standard_spelling(rules, before, move, after));
  analysis.uci = to_uci(move, before.chess960);
  analysis.fen = to_fen(rules, after, style);
  return analysis;
}

std::optional<GameEnd> ending_in(const chess::Rules& rules, const chess::Position& position) {
  using Cause = chess::Ending::Cause;
  if (const auto ending = chess::ending(rules, position))
    return ending->cause == Cause::checkmate   ? GameEnd::checkmate
           : ending->cause == Cause::stalemate ? GameEnd::stalemate
                                               : GameEnd::variant;
  if (rules.is_dead(position)) return GameEnd::insufficient_material;
  const bool is_too_long = rules.traits().has_move_count_draw && position.halfmove_clock >= plies_in_75_moves;
  return is_too_long ? std::optional(GameEnd::seventy_five_moves) : std::nullopt;
}

}  // namespace pgnlint::game
