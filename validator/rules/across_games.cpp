#include "rules/across_games.hpp"

#include <stdexcept>
#include "chess/fen.hpp"
#include "chess/san.hpp"
#include "game/walk.hpp"
#include "rules/comparing.hpp"
#include "rules/describe.hpp"
#include "rules/suppression.hpp"

namespace pgnlint::rules {
namespace {

constexpr Rule duplicate_game{
    .name = "duplicate-game",
    .group = "collection",
    .summary = "An earlier game has the same start, main line and players.",
    .why =
        "It then counts twice in every statistic. First names must not disagree, nor under 40 plies the events, sites, "
        "dates, times and rounds. Games without players must have the same variations too. `extract --unique` keeps "
        "only the best of such copies.",
    .wrong = "[White \"Arvel, Tom\"]\n\n1. e4 e5 *\n\n[White \"T. Arvel\"]\n\n1. e4 e5 *",
    .right = "[White \"Arvel, Tom\"]\n\n1. e4 e5 *\n\n[White \"T. Okrin\"]\n\n1. e4 e5 *",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule same_moves{
    .name = "same-moves",
    .group = "collection",
    .summary = "An earlier game of other players has the same 60 plies or more, and no others.",
    .why = "That hardly happens by chance. A name is misspelled, or the moves were filed under the wrong game.",
    .wrong =
        "for name in Arvel Okrin; do\n  echo \"[White \\\"$name\\\"]\"; yes 'Nf3 Nf6 Ng1 Ng8' | head -n 15; echo "
        "'*'\ndone",
    .right =
        "for name in Arvel Okrin; do\n  echo \"[White \\\"$name\\\"]\"; yes 'Nf3 Nf6 Ng1 Ng8' | head -n 14; echo "
        "'*'\ndone",
    .examples_are_commands = true,
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule duplicate_position{
    .name = "duplicate-position",
    .group = "collection",
    .summary = "A line of a FEN or EPD file, or a game without players, ends in the position of an earlier one.",
    .why =
        "A puzzle is there twice, or two lines of an opening table transpose. Positions are the same as the Laws count "
        "it, whatever their move counters.",
    .wrong = "1. d4 e6 2. c4 *\n\n1. c4 e6 2. d4 *",
    .right = "1. d4 e6 2. c4 *\n\n1. c4 e6 2. e4 *",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule plays_twice_in_round{
    .name = "plays-twice-in-round",
    .group = "event",
    .summary = "A player meets two opponents in one round of an event.",
    .why =
        "A round or a name is wrong. `3.1` and `3.2` are one round. Games online or between engines, and "
        "simultaneous displays, are left alone.",
    .wrong =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 *\n\n"
        "[Event \"Open\"] [Round \"1\"] [White \"Quill\"] [Black \"Arvel\"] e4 *",
    .right =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 *\n\n"
        "[Event \"Open\"] [Round \"2\"] [White \"Quill\"] [Black \"Arvel\"] e4 *",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule rating_differs{
    .name = "rating-differs",
    .group = "event",
    .summary = "A player has two ratings in one event.",
    .why =
        "A tournament is rated by one list. Each other rating is told once. Games online or between engines are left "
        "alone, and so are games more than 25 days apart, as a league's are.",
    .wrong =
        "[Event \"Open\"] [White \"Arvel\"] [WhiteElo \"2105\"] e4 *\n\n[Event \"Open\"] [Black \"Arvel\"] [BlackElo "
        "\"2150\"] e4 *",
    .right =
        "[Event \"Open\"] [White \"Arvel\"] [WhiteElo \"2105\"] e4 *\n\n[Event \"Open\"] [Black \"Arvel\"] [BlackElo "
        "\"2105\"] e4 *",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule repertoire_conflict{
    .name = "repertoire-conflict",
    .group = "repertoire",
    .summary =
        "In one position, reached by any order of moves, two lines of a file give `side` different first choices.",
    .why =
        "A trainer then marks one of your own moves as wrong. A variation that starts with a move of `side` offers a "
        "second choice, and one with `?` or `??` none, so neither is a conflict. A position gets one finding. The "
        "examples are for `--side white`.",
    .wrong = "1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3) 2. c4 e6 3. Nc3 *",
    .right = "1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nc3) 2. c4 e6 3. Nc3 (3. Nf3) *",
    .starts_off = true,
    .compares_games = true,
};

void report_copy(const Game& game, const Match& match, Reporter& reporter) {
  Fault& fault = report_match(match, game.heading(), phrase("this game repeats the one {}", where(match)),
                              "earlier copy", reporter);
  fault.in(*game.rules, game.end);  // A baseline has nothing else to tell games without tags apart.
  note_other_result(game, match, fault);
}

void report_same_moves(const Game& game, const Match& match, Reporter& reporter) {
  report_match(match, game.heading(),
               phrase("this game has the same {} plies as the one {}, but {}", game.main_line_plies, where(match),
                      match.has_other_colors ? "its players have changed colors" : "other names"),
               "earlier game", reporter)
      .in(*game.rules, game.end)
      .note(phrase("its players are {} and {}", backticked(game.tags.value(TagName::white)),
                   backticked(game.tags.value(TagName::black))));
}

void report_same_position(const Game& game, const Match& match, Reporter& reporter) {
  const bool has_moves = game.main_line_plies > 0;
  report_match(match, game.heading(),
               phrase("{} the one {}", has_moves ? "this line ends in the same position as" : "this position repeats",
                      where(match)),
               "earlier one", reporter)
      .in(*game.rules, game.end);
}

void report_event(const Game& game, const Match& match, Reporter& reporter) {
  const bool is_white = match.player == Color::white;
  const std::string name = backticked(game.tags.value(is_white ? TagName::white : TagName::black));
  const TagName tag = match.kind == Comparison::same_round ? TagName::round
                      : is_white                           ? TagName::white_elo
                                                           : TagName::black_elo;
  const std::string_view value = trim(game.tags.raw_value(tag));
  report_match(
      match, game.tags.find(tag)->value,
      match.kind == Comparison::same_round
          ? phrase("{} meets {} in round {}, but has another opponent in that round {}", name,
                   backticked(game.tags.value(is_white ? TagName::black : TagName::white)), move_number_value(value),
                   where(match))
          : phrase("{} is rated {} here, but {} in the same event {}", name, value, match.rating, where(match)),
      "other game", reporter);
}

void report_other_choice(const Game& game, const game::Step& step, const Match& match, Reporter& reporter) {
  const std::string other = backticked(to_string(to_san(*game.rules, step.before, match.move)));
  report_match(match, game.span_of(step.ply),
               phrase("{} contradicts {} {}, which {} plays in the same position", cite(game, step.ply), other,
                      where(match), step.before.turn),
               "other move", reporter)
      .before_move(*game.rules, step.before)
      .note(phrase("the position is `{}`", to_fen(*game.rules, step.before)));
}

constexpr std::array comparing_alike{
    ComparingRule{Comparison::same_game, &duplicate_game, report_copy},
    ComparingRule{Comparison::same_moves, &same_moves, report_same_moves},
    ComparingRule{Comparison::same_position, &duplicate_position, report_same_position},
    ComparingRule{Comparison::same_round, &plays_twice_in_round, report_event},
    ComparingRule{Comparison::other_rating, &rating_differs, report_event},
    ComparingRule{Comparison::other_choice, &repertoire_conflict, nullptr}};  // Those of a game take one walk.

std::array<std::span<const ComparingRule>, 3> comparing_families() {
  return {comparing_alike, comparing_in_rounds, comparing_near_copies};
}

const ComparingRule& rule_for(Comparison kind) {
  for (const std::span<const ComparingRule> family : comparing_families()) {
    for (const ComparingRule& each : family) {
      if (each.kind == kind) return each;
    }
  }
  throw std::logic_error("a comparison has no rule");
}

}  // namespace

constinit const RuleList across_games_rules = rule_list<&duplicate_game, &same_moves, &duplicate_position,
                                                        &plays_twice_in_round, &rating_differs, &repertoire_conflict>;

std::string where(const Match& match) {
  const std::uint64_t line = match.place.line;
  if (match.counts_texts) return phrase("in text {}", line);
  return match.file.empty() ? phrase("at line {}", line) : phrase("at {}:{}", text::printable(match.file), line);
}

Fault& report_match(const Match& match, Span span, std::string message, std::string_view what, Reporter& reporter) {
  Fault& fault = reporter.add(*rule_for(match.kind).rule, span, std::move(message));
  const Location place{match.place.line, match.column};
  if (!match.counts_texts)
    fault.earlier = RelatedPlace{
        .start = place, .end = place, .message = phrase("the {} is here", what), .file = text::to_utf8(match.file)};
  return fault;
}

void note_other_result(const Game& game, const Match& match, Fault& fault) {
  if (match.result != game.result && game.result != Result::unknown)
    fault.note(phrase("the results differ: that one has `{}`, and this one `{}`", to_string(match.result),
                      to_string(game.result)));
}

const Rule& duplicate_game_rule() { return duplicate_game; }

collection::Wanted wanted_by(const findings::RuleSet& rules) {
  collection::Wanted wanted{.side = rules.options().side};
  for (const std::span<const ComparingRule> family : comparing_families()) {
    for (const ComparingRule& each : family) {
      if (rules.has(*each.rule)) wanted.comparisons.add(each.kind);
    }
  }
  return wanted;
}

bool lacks_side(const findings::RuleSet& rules) { return rules.has(repertoire_conflict) && !rules.options().side; }

bool stands_outside_repertoire(const Game& game) {
  const std::vector<const Rule*> suppressed = suppressed_rules(game.section);
  return std::find(suppressed.begin(), suppressed.end(), &repertoire_conflict) != suppressed.end();
}

void report_matches(const Game& game, std::span<const Match> matches, Reporter& reporter) {
  for (; !matches.empty() && matches.front().kind != Comparison::other_choice; matches = matches.subspan(1))
    rule_for(matches.front().kind).report(game, matches.front(), reporter);
  if (matches.empty()) return;
  walk(game, true, [&](const game::Step& step) {
    if (matches.empty() || matches.front().ply != step.ply.index) return;
    report_other_choice(game, step, matches.front(), reporter);
    matches = matches.subspan(1);
  });
}

}  // namespace pgnlint::rules
