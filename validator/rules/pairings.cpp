#include "collection/pairing.hpp"
#include "game/occasion.hpp"
#include "rules/comparing.hpp"

namespace pgnlint::rules {
namespace {

constexpr Rule self_pairing{
    .name = "self-pairing",
    .group = "tournament",
    .summary = "A player meets himself.",
    .why =
        "One of the names is wrong. Games online or between engines are left alone, and so are namesakes with two FIDE "
        "IDs.",
    .wrong = "[White \"Arvel, Tom\"] [Black \"Arvel, Tom\"] e4 1-0",
    .right = "[White \"Arvel, Tom\"] [Black \"Arvel, Tim\"] e4 1-0",
    .starts_off = true,
};

constexpr Rule board_used_twice{
    .name = "board-used-twice",
    .group = "tournament",
    .summary = "Two pairs have one round and board.",
    .why =
        "A round or a board is wrong. The board is the `Board` tag or the `2` of the round `3.2`, and each match of "
        "two teams has its own. An event in which that number counts games or matches is left alone.",
    .wrong =
        "[Event \"Open\"] [Round \"1.1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 1-0\n\n"
        "[Event \"Open\"] [Round \"1.1\"] [White \"Quill\"] [Black \"Dunmore\"] d4 1-0",
    .right =
        "[Event \"Open\"] [Round \"1.1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 1-0\n\n"
        "[Event \"Open\"] [Round \"1.2\"] [White \"Quill\"] [Black \"Dunmore\"] d4 1-0",
    .starts_off = true,
    .compares_games = true,
};

constexpr Rule pairing_conflict{
    .name = "pairing-conflict",
    .group = "tournament",
    .summary = "One pair stands twice in a round, with another result, other colors or other moves.",
    .why = "At most one of the two entries is right. An event whose pairs play several games in a round is left alone.",
    .wrong =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 1-0\n\n"
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 0-1",
    .right =
        "[Event \"Open\"] [Round \"1\"] [White \"Arvel\"] [Black \"Okrin\"] e4 1-0\n\n"
        "[Event \"Open\"] [Round \"1\"] [White \"Okrin\"] [Black \"Arvel\"] d4 0-1",
    .starts_off = true,
    .compares_games = true,
};

std::string pair_in(const Game& game) {
  return phrase("{} and {}", backticked(game.tags.value(TagName::white)), backticked(game.tags.value(TagName::black)));
}

std::string_view round_of(const Game& game) { return trim(game.tags.raw_value(TagName::round)); }

void report_same_board(const Game& game, const Match& match, Reporter& reporter) {
  const std::string_view board = trim(game.tags.raw_value(TagName::board));
  const bool has_tag = move_number_value(board) != 0;
  report_match(match, game.tags.find(has_tag ? TagName::board : TagName::round)->value,
               phrase("{} have {}, but so has another pair {}", pair_in(game),
                      has_tag ? phrase("board {} of round {}", backticked(board), backticked(round_of(game)))
                              : phrase("the round and board {}", backticked(round_of(game))),
                      where(match)),
               "other pair", reporter);
}

void report_same_pair(const Game& game, const Match& match, Reporter& reporter) {
  std::vector<std::string> differences;
  if (match.has_other_colors) differences.emplace_back("the other colors");
  if (match.result != game.result)
    differences.push_back(phrase("`{}` instead of `{}`", to_string(match.result), to_string(game.result)));
  if (match.has_other_moves) differences.emplace_back("other moves");
  report_match(match, game.tags.find(TagName::round)->value,
               phrase("{} stand twice in round {}: the game {} has {}", pair_in(game),
                      move_number_value(round_of(game)), where(match), text::listed(differences, "and")),
               "other entry", reporter)
      .in(*game.rules, game.end);
}

constexpr std::array in_rounds{ComparingRule{Comparison::same_board, &board_used_twice, report_same_board},
                               ComparingRule{Comparison::same_pair, &pairing_conflict, report_same_pair}};

}  // namespace

constinit const RuleList pairing_rules = rule_list<&self_pairing, &board_used_twice, &pairing_conflict>;
constinit const std::span<const ComparingRule> comparing_in_rounds = in_rounds;

void check_self_pairing(const Game& game, Reporter& reporter) {
  if (!reporter.rules().has(self_pairing)) return;
  const std::uint64_t name = collection::player_of(game, Color::white).name;
  if (name == 0 || name != collection::player_of(game, Color::black).name || is_played_on_screen(game)) return;
  reporter
      .add(
          self_pairing, game.tags.find(TagName::black)->value,
          phrase("{} has both White and Black: one of the names is wrong", backticked(game.tags.value(TagName::black))))
      .point_at(game.tags.find(TagName::white)->value, "White's name is here");
}

}  // namespace pgnlint::rules
