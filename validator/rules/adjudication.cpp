#include "chess/fen.hpp"
#include "chess/legal_moves.hpp"
#include "chess/san.hpp"
#include "chess/unwinnable.hpp"
#include "game/occasion.hpp"
#include "game/result_signal.hpp"
#include "rules/describe.hpp"
#include "rules/family.hpp"

namespace pgnlint::rules {
namespace {

using chess::DeadEnd;

constexpr Rule impossible_win{
    .name = "impossible-win",
    .group = "adjudication",
    .summary =
        "A side wins on time, by resignation or by an illegal move, though no series of legal moves lets it mate.",
    .why =
        "Then the game is a draw (FIDE Laws 5.1.2, 6.9 and 7.5.5). Only what is proved is flagged: by the material, by "
        "trying every line where moves are nearly forced, and by where the pieces can ever go behind locked pawns. "
        "A forfeit or an adjudication is left alone.",
    .wrong = "[FEN \"8/8/4k3/1p1p1p1p/1P1P1P1P/8/4K3/8 w - - 0 60\"]\n\n60. Kd3 1-0",
    .right = "[FEN \"8/8/4k3/1p1p1p1p/1P1P1P1P/8/4K3/8 w - - 0 60\"]\n\n60. Kd3 1/2-1/2",
    .starts_off = true,
};

constexpr Rule result_signal_move{
    .name = "result-signal-move",
    .group = "adjudication",
    .summary = "The last move takes a king to the square that signals the result on an electronic board.",
    .why =
        "The arbiter puts both kings on e4 and d5 for a win by White, and on d4 and e5 for one by Black. Where that "
        "is a legal move, the board records it. It may also have been played, so look at the scoresheet before the "
        "unsafe fix takes it out. Games "
        "online, between engines or from before 1998 are left alone, and so is a winner's move before 2007.",
    .wrong = "1. e3 e6 2. Ke2 Ke7 3. Kd3 Kd6 4. a3 Kd5 1-0",
    .right = "1. e3 e6 2. Ke2 Ke7 3. Kd3 Kd6 4. a3 1-0",
    .starts_off = true,
};

/// What holds in a position, or what a move brings about.
std::string in_chess_terms(const Game& game, DeadEnd end, Color side) {
  const bool has_mates = game.rules == &chess::standard_rules();
  switch (end) {
    case DeadEnd::loss:
      return has_mates ? phrase("{} is mated", side) : phrase("{} has lost", side);
    case DeadEnd::draw:
      return has_mates ? "it is stalemate" : "it is a draw";
    case DeadEnd::no_material:
      return phrase("{} lacks the material to {}", side, has_mates ? "mate" : "win");
    case DeadEnd::no_check:
      return phrase("the pawns are locked so that {} can never give check", side);
    case DeadEnd::no_mate:
      return phrase("the pawns are locked so that {}'s king can escape every check", opponent(side));
    case DeadEnd::repetition:
      break;
  }
  return "the pieces only move to and fro";
}

std::string reason_for(const Game& game, const chess::Unwinnable& proof, Color side) {
  std::vector<std::string> ends;
  for (const DeadEnd end :
       {DeadEnd::repetition, DeadEnd::no_check, DeadEnd::no_mate, DeadEnd::no_material, DeadEnd::draw, DeadEnd::loss}) {
    if (proof.dead_ends.has(end)) ends.push_back(in_chess_terms(game, end, side));
  }
  std::string outcome = text::listed(ends, "or");
  if (proof.plies == 0) return outcome;
  const std::vector<chess::Move> moves = legal_moves(*game.rules, game.end);
  const std::string first = backticked(to_string(to_san(*game.rules, game.end, moves.front())));
  if (moves.size() == 1) {
    return phrase("{}'s only legal move is {}, and {} {}", game.end.turn, first,
                  proof.plies == 1 ? "then" : "in every line after it", outcome);
  }
  if (proof.plies == 1) return phrase("after each of {}'s {} legal moves {}", game.end.turn, moves.size(), outcome);
  return phrase("in every line {}", outcome);
}

bool report_impossible_win(const Game& game, Color winner, Reporter& reporter) {
  if (!reporter.rules().has(impossible_win) || game::is_decided_off_the_board(game)) return false;
  const auto proof = prove_unwinnable(*game.rules, game.end, winner);
  if (!proof) return false;
  if (arbiter_finds_draw(game, reporter.rules())) return true;
  const std::string_view how = lost_on_time(game)           ? " on time"
                               : lost_by_illegal_move(game) ? " by an illegal move"
                                                            : "";
  Fault& fault =
      reporter.add(impossible_win, game.result_span(),
                   phrase("{} wins{}, but can never {}, which is a draw: {}", winner, how,
                          game.rules->traits().has_checks ? "mate" : "win", reason_for(game, *proof, winner)));
  fault.in(*game.rules, game.end).note(phrase("the last position is `{}`", to_fen(*game.rules, game.end)));
  if (how.empty() && game::date_of(game).may_predate(2023, 1))
    fault.note("under the Laws of that day a resignation stood, but a loss on time did not");
  return true;
}

void check_last_move(const Game& game, Color winner, Reporter& reporter) {
  const auto signal = reporter.rules().has(result_signal_move) ? game::result_signal_of(game) : std::nullopt;
  if (!signal) return;
  const Ply last = plies_of_main_line(game).back();
  // Real games often end with the winner's king move, so that one counts only since such boards have been usual.
  const bool is_by_winner = game.mover_of(last.number) == winner;
  if (is_by_winner && game::date_of(game).may_predate(2007, 1)) return;

  chess::Position before = *game.start;
  for_each_main_line_position(game, [&](const Ply& ply, const chess::Position& after) {
    if (ply.number < last.number) before = after;
    return true;
  });
  Fault& fault =
      reporter.add(result_signal_move, game.span_of(last),
                   phrase("{} may never have been played: {}", cite(game, last), how_signaled(signal->result)));
  fault.before_move(*game.rules, before)
      .note(is_by_winner ? "it is the winner's move, so it may well be real: look at the scoresheet"
                         : "it is the loser's move, and players seldom move and then resign");
  for (const TextEdit& edit : removal_of(game, *signal)) fault.fix_play(edit.span, "");
}

}  // namespace

constinit const RuleList adjudication_rules = rule_list<&impossible_win, &result_signal_move>;

void check_adjudication(const Game& game, Reporter& reporter) {
  const auto winner = game.winner();
  const game::Outcome& outcome = game.outcome;
  const bool is_disputed =
      outcome.marker && outcome.tag && outcome.marker->written.result != outcome.tag->written.result;
  if (!winner || outcome.on_board || is_disputed) return;
  if (!report_impossible_win(game, *winner, reporter)) check_last_move(game, *winner, reporter);
}

}  // namespace pgnlint::rules
