#include "chess/legal_moves.hpp"
#include "chess/san.hpp"
#include "collection/names.hpp"
#include "collection/play_sketch.hpp"
#include "collection/spelling.hpp"
#include "game/walk.hpp"
#include "rules/comparing.hpp"
#include "rules/describe.hpp"

namespace pgnlint::rules {
namespace {

constexpr Rule partial_copy{
    .name = "partial-copy",
    .group = "archive",
    .summary = "A game is an earlier one of the same players, but for its last moves.",
    .why =
        "One of the two was cut short, as a broadcast may be. Under 60 plies the years must not disagree. Under 40 the "
        "event and round must be the same, and 10 are the fewest. `extract --unique` drops the shorter one, from 40 "
        "plies.",
    .wrong =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7 6. Re1 1-0\n\n"
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7 1-0",
    .right =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7 6. Re1 1-0\n\n"
        "[Event \"Open\"] [Round \"2\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7 1-0",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule near_duplicate{
    .name = "near-duplicate",
    .group = "archive",
    .summary = "A game is an earlier one, but for at most four plies or the spelling of a name.",
    .why =
        "One of the two was typed wrong, and no program can tell which. The tags must agree as for `partial-copy`, and "
        "games with other plies need at least 20.",
    .wrong =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7\n6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 h6 10. d4 Re8 1-0\n\n"
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7\n6. Re1 b5 7. Bb3 O-O 8. c3 d6 9. h3 h6 10. d4 Re8 1-0",
    .right =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7\n6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 h6 10. d4 Re8 1-0\n\n"
        "[Event \"Open\"] [Round \"2\"] [White \"Arvel\"] [Black \"Okrin\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 "
        "5. O-O Be7\n6. Re1 b5 7. Bb3 O-O 8. c3 d6 9. h3 h6 10. d4 Re8 1-0",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule name_variants{
    .name = "name-variants",
    .group = "archive",
    .summary = "Two names are probably one player.",
    .why =
        "They have one FIDE ID, or are spelled nearly the same in two copies of a game or within one event. There they "
        "must not have played in one round, or have two ratings. Each two names are told once, and `extract --rename` "
        "makes one of them.",
    .wrong =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel, Tom\"] [Black \"Okrin\"] e4 1-0\n\n"
        "[Event \"Open\"] [Round \"2\"] [White \"Quill\"] [Black \"Arwel, Tom\"] d4 1-0",
    .right =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel, Tom\"] [Black \"Okrin\"] e4 1-0\n\n"
        "[Event \"Open\"] [Round \"2\"] [White \"Quill\"] [Black \"Arvel, Tom\"] d4 1-0",
    .starts_off = true,
    .compares_games = true,
};

TagName tag_of(Color player) { return player == Color::white ? TagName::white : TagName::black; }

std::string plies_in_words(std::uint32_t count) { return text::counted(count, "ply", "plies"); }

void report_partial_copy(const Game& game, const Match& match, Reporter& reporter) {
  const Moments moments(game);
  const std::string difference = match.plies > game.main_line_plies
                                     ? phrase("stops {}, where that one goes on for {}", moments.in_words(match.ply),
                                              plies_in_words(match.unlike_plies))
                                     : phrase("goes on for {} {}, where that one stops",
                                              plies_in_words(match.unlike_plies), moments.in_words(match.ply));
  note_other_result(
      game, match,
      report_match(match, moments.span(match.ply),
                   phrase("this game repeats the one {}, but {}", where(match), difference), "earlier copy", reporter)
          .in(*game.rules, game.end));
}

/// Only a byte is kept of that ply, which may fit more than one move.
std::string what_other_has(const Game& game, const chess::Position& position, char code) {
  std::vector<chess::Move> moves = legal_moves(*game.rules, position);
  std::erase_if(
      moves, [&](chess::Move move) { return collection::ply_code(unmarked_san(*game.rules, position, move)) != code; });
  return moves.size() == 1 ? phrase(", where that one has {}", cite(*game.rules, position, moves.front())) : "";
}

void report_other_plies(const Game& game, const Match& match, Reporter& reporter) {
  if (match.ply == match.plies && match.ply == game.main_line_plies) {  // The kept bytes do not show which.
    report_match(match, game.heading(), phrase("this game repeats the one {} but for a ply", where(match)),
                 "earlier copy", reporter)
        .in(*game.rules, game.end);
    return;
  }
  if (match.ply == std::min(match.plies, game.main_line_plies)) return report_partial_copy(game, match, reporter);
  walk(game, false, [&](const game::Step& step) {
    if (step.ply.number != match.ply + 1) return;
    Fault& fault = report_match(match, game.span_of(step.ply),
                                phrase("this game repeats the one {} but for {}: they part at {}{}", where(match),
                                       plies_in_words(match.unlike_plies), cite(game, step.ply),
                                       what_other_has(game, step.before, match.ply_code)),
                                "earlier copy", reporter);
    note_other_result(game, match, fault.before_move(*game.rules, step.before));
  });
}

void report_near_copy(const Game& game, const Match& match, Reporter& reporter) {
  if (match.unlike_plies > 0) return report_other_plies(game, match, reporter);
  std::vector<std::string> names;
  Span first = game.heading();
  for (const Color player : colors) {
    const std::string& other = match.players[index_of(player)];
    if (collection::may_name_one_player(game.tags.raw_value(tag_of(player)), other)) continue;
    if (names.empty()) first = game.tags.find(tag_of(player))->value;
    names.push_back(phrase("{} for {}", backticked(game.tags.value(tag_of(player))), backticked(other)));
  }
  note_other_result(game, match,
                    report_match(match, first,
                                 phrase("this game repeats the one {}, but has {}", where(match),
                                        names.empty() ? "other first names" : text::listed(names, "and")),
                                 "earlier copy", reporter)
                        .in(*game.rules, game.end));
}

void report_other_name(const Game& game, const Match& match, Reporter& reporter) {
  constexpr std::array<std::string_view, 3> grounds{"has the same FIDE ID", "has a copy of this game",
                                                    "plays other rounds of this event"};
  const std::string name = game.tags.value(tag_of(match.player));
  const std::string& other = match.players[index_of(match.player)];
  const bool is_unlike =
      match.evidence == collection::NameEvidence::fide_id && !collection::may_spell_one_player(name, other);
  report_match(match, game.tags.find(tag_of(match.player))->value,
               is_unlike ? phrase("{} has the FIDE ID of {} {}: a name or an ID is wrong", backticked(name),
                                  backticked(other), where(match))
                         : phrase("{} is probably {}, who {} {}", backticked(name), backticked(other),
                                  grounds[index_of(match.evidence)], where(match)),
               "other name", reporter);
}

constexpr std::array near_copies{ComparingRule{Comparison::partial_copy, &partial_copy, report_partial_copy},
                                 ComparingRule{Comparison::near_copy, &near_duplicate, report_near_copy},
                                 ComparingRule{Comparison::other_name, &name_variants, report_other_name}};

}  // namespace

constinit const RuleList near_copy_rules = rule_list<&partial_copy, &near_duplicate, &name_variants>;
constinit const std::span<const ComparingRule> comparing_near_copies = near_copies;

}  // namespace pgnlint::rules
