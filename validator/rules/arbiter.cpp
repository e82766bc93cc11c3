#include <algorithm>

#include "chess/position_key.hpp"
#include "game/occasion.hpp"
#include "game/result_signal.hpp"
#include "rules/describe.hpp"
#include "rules/family.hpp"

namespace pgnlint::rules {
namespace {

using chess::Position;
using game::plies_in_75_moves;

constexpr Rule fivefold_repetition{
    .name = "fivefold-repetition",
    .group = "arbiter",
    .summary = "Play goes on, or a side wins, after the same position has appeared five times.",
    .why =
        "That is a draw without any claim (FIDE Laws 9.6.1). Games dated before July 2014, when the rule came in, are "
        "left alone. Until June 2017 the position had to come back on every second move.",
    .wrong = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8\n5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8 9. e4 1-0",
    .right = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8\n5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8. Ng1 Ng8 1/2-1/2",
};
constexpr Rule seventy_five_moves{
    .name = "seventy-five-moves",
    .group = "arbiter",
    .summary = "Play goes on, or a side wins, after 75 moves without a capture or a pawn move.",
    .why =
        "That is a draw without any claim, unless the last move mates (FIDE Laws 9.6.2). Games dated before July 2014, "
        "when the rule came in, are left alone.",
    .wrong = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 148 120\"]\n\n120. Ra2 Kd7 121. Ra3 1-0",
    .right = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 148 120\"]\n\n120. Ra2 Kd7 1/2-1/2",
};
constexpr Rule dead_position{
    .name = "dead-position",
    .group = "arbiter",
    .summary = "Play goes on, or a side wins, when neither side has the material to mate.",
    .why = "That is a draw at once (FIDE Laws 5.2.2). Only material is judged, not locked pawns.",
    .wrong = "[FEN \"4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 60\"]\n\n60. Bxd2 1-0",
    .right = "[FEN \"4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 60\"]\n\n60. Bxd2 1/2-1/2",
};
constexpr Rule timeout_without_material{
    .name = "timeout-without-material",
    .group = "arbiter",
    .summary = "A side wins on time without the material to mate.",
    .why = "Then the game is a draw (FIDE Laws 6.9). The `Termination` tag tells that the flag fell.",
    .wrong = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 60\"]\n[Termination \"time forfeit\"]\n\n60. Ra2 0-1",
    .right = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 60\"]\n[Termination \"time forfeit\"]\n\n60. Ra2 1/2-1/2",
};
constexpr Rule wrong_ply_count{
    .name = "wrong-ply-count",
    .group = "arbiter",
    .summary = "The `PlyCount` tag is not the number of plies in the main line.",
    .why = "Moves may have been lost or added since it was written, so the fix is unsafe.",
    .wrong = "[PlyCount \"3\"]\n\n1. e4 e5 *",
    .right = "[PlyCount \"2\"]\n\n1. e4 e5 *",
};

/// The point at which the Laws end a game as a draw, whatever the players do.
struct AutomaticDraw {
  const Rule* rule;
  std::uint32_t plies;
  std::string_view cause;
};

/// A quick test from the moves alone. Between two equal positions the moves undo each other, so a sum over their
/// squares comes back to its value. With drops, a position can come back after captures too, and the test says nothing.
bool may_repeat_fivefold(const Game& game) {
  if (game.rules->traits().has_drops) return true;
  const auto square_value = [](const Ply& ply, Square square) {
    const std::uint64_t spread =
        (square.index() * 16 + index_of(ply.move.role) * 2 + ply.number % 2) * 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>((spread ^ spread >> 29U) * 0xD1B54A32D192ED03 >> 54U);
  };
  std::array<std::uint8_t, 1024> visits{1};
  std::size_t sum = 0;
  for (const Ply ply : game.plies) {
    if (ply.depth != 0) continue;
    sum ^= square_value(ply, ply.move.from) ^ square_value(ply, ply.move.to);
    if (++visits[sum] == 5) return true;
  }
  return false;
}

std::optional<std::uint32_t> fifth_repetition(const Game& game) {
  thread_local std::vector<std::pair<chess::PositionKey, std::uint32_t>> run;
  // The Laws of 2014 asked for "five consecutive alternate moves", which take the fewest plies that five can.
  const bool must_be_consecutive = game::date_of(game).may_predate(2017, 7);
  std::optional<std::uint32_t> earliest;
  const auto end_run = [&] {
    if (run.size() > game::plies_for_fivefold) std::sort(run.begin(), run.end());
    for (std::size_t i = 4; run.size() > game::plies_for_fivefold && i < run.size(); ++i) {
      if (must_be_consecutive && run[i].second - run[i - 4].second != game::plies_for_fivefold) continue;
      if (run[i].first == run[i - 4].first) earliest = std::min(earliest.value_or(run[i].second), run[i].second);
    }
    run.clear();
  };
  run.assign(1, {key_of(*game.rules, *game.start), 0});
  const bool captures_are_final = !game.rules->traits().has_drops;
  for_each_main_line_position(game, [&](const Ply& ply, const Position& position) {
    if (position.halfmove_clock == 0 && captures_are_final) end_run();
    run.emplace_back(key_of(*game.rules, position), ply.number);
    return !earliest && (position.halfmove_clock <= plies_in_75_moves || !captures_are_final);
  });
  end_run();
  return earliest;
}

template <typename Test>
std::optional<std::uint32_t> first_ply_where(const Game& game, Test test) {
  if (test(*game.start)) return 0;
  std::optional<std::uint32_t> found;
  for_each_main_line_position(game, [&](const Ply& ply, const Position& position) {
    if (test(position)) found = ply.number;
    return !found;
  });
  return found;
}

bool has_room_to_repeat(const Game& game) {
  return game.rules->traits().has_drops || game.clock_bound >= game::plies_for_fivefold;
}

std::optional<AutomaticDraw> first_automatic_draw(const Game& game) {
  const chess::Rules& rules = *game.rules;
  std::optional<AutomaticDraw> first;
  const auto consider = [&](const Rule& rule, std::optional<std::uint32_t> plies, std::string_view cause) {
    if (plies && (!first || *plies < first->plies)) first = AutomaticDraw{&rule, *plies, cause};
  };
  if (rules.is_dead(game.end)) {
    consider(
        dead_position, first_ply_where(game, [&](const Position& position) { return rules.is_dead(position); }),
        rules.traits().has_checks ? "neither side has the material to mate" : "neither side can win with what is left");
  }
  if (!has_room_to_repeat(game) || game::date_of(game).may_predate(2014, 7)) return first;
  if (may_repeat_fivefold(game))
    consider(fivefold_repetition, fifth_repetition(game),
             "the position has appeared five times, a fivefold repetition");
  if (rules.traits().has_move_count_draw && game.clock_bound >= plies_in_75_moves) {
    consider(
        seventy_five_moves,
        first_ply_where(game, [](const Position& position) { return position.halfmove_clock >= plies_in_75_moves; }),
        "each side has made 75 moves without a capture or a pawn move");
  }
  return first;
}

/// Where only the kings go on, and to the center.
void note_signal(const Game& game, std::uint32_t plies, Fault& fault) {
  constexpr std::uint32_t longest_signal = 2;
  if (plies == game.main_line_plies || game.main_line_plies - plies > longest_signal) return;
  const Ply last = plies_of_main_line(game).back();
  if (last.move.role == Role::king && game::is_in_center(last.move.to) && game::may_come_from_board(game))
    fault.note(phrase("{} may be no move but a signal: {}", cite(game, last),
                      how_signaled(game.winner() ? game.result : Result::draw)));
}

void report_draw(const Game& game, const AutomaticDraw& draw, Reporter& reporter) {
  const auto winner = game.winner();
  const bool plays_on = draw.plies < game.main_line_plies;
  std::string when = "from the start";
  Position position = *game.start;
  Span next_move;
  for_each_main_line_position(game, [&](const Ply& ply, const Position& after) {
    next_move = game.span_of(ply);
    if (ply.number != draw.plies) return ply.number < draw.plies;
    when = "after " + cite(game, ply);
    position = after;
    return true;
  });
  const std::string what = plays_on ? "play goes on" : phrase("{} wins", *winner);
  Fault& fault = reporter.add(*draw.rule, plays_on ? next_move : game.result_span(),
                              phrase("{}, but the game is drawn: {} {}", what, when, draw.cause));
  fault.in(*game.rules, position).is_about_move = plays_on;
  if (draw.rule == &dead_position) note_signal(game, draw.plies, fault);
  if (plays_on && winner) fault.note(phrase("the result should be `1/2-1/2`, not `{}`", to_string(game.result)));
}

/// The draw that the game's moves or its result deny.
std::optional<AutomaticDraw> denied_draw(const Game& game) {
  const auto draw = first_automatic_draw(game);
  return draw && (draw->plies < game.main_line_plies || (game.winner() && !game.outcome.on_board)) ? draw
                                                                                                   : std::nullopt;
}

bool wins_on_time_without_material(const Game& game) {
  const auto winner = game.winner();
  return winner && !game.rules->can_win(game.end, *winner) && lost_on_time(game) && !game.outcome.on_board;
}

void check_ply_count(const Game& game, Reporter& reporter) {
  const std::string_view value = trim(game.tags.raw_value(TagName::ply_count));
  if (value.empty() || value == "?" ||
      (value.size() < 10 && std::all_of(value.begin(), value.end(), is_digit) &&
       move_number_value(value) == game.main_line_plies))
    return;
  reporter
      .add(wrong_ply_count, game.tags.find(TagName::ply_count)->value,
           phrase("`PlyCount` is {}, but the main line has {}", backticked(value),
                  text::counted(game.main_line_plies, "ply", "plies")))
      .fix(std::to_string(game.main_line_plies), Safety::lossy);
}

}  // namespace

constinit const RuleList arbiter_rules =
    rule_list<&fivefold_repetition, &seventy_five_moves, &dead_position, &timeout_without_material, &wrong_ply_count>;

void check_as_arbiter(const Game& game, Reporter& reporter) {
  // Without its result the game is cut short, which has its own finding.
  if (game.outcome.marker) check_ply_count(game, reporter);
  // Most games stop here.
  if (!has_room_to_repeat(game) && game.rules->can_win(game.end, game.winner().value_or(Color::white))) return;
  if (const auto draw = denied_draw(game)) return report_draw(game, *draw, reporter);
  if (!wins_on_time_without_material(game)) return;
  reporter
      .add(timeout_without_material, game.result_span(),
           phrase("{} wins on time without the material to mate, which is a draw: write `1/2-1/2`", *game.winner()))
      .in(*game.rules, game.end);
}

bool arbiter_finds_draw(const Game& game, const findings::RuleSet& rules) {
  if (const auto draw = denied_draw(game)) return rules.has(*draw->rule);
  return wins_on_time_without_material(game) && rules.has(timeout_without_material);
}

}  // namespace pgnlint::rules
