#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <unordered_set>

#include "pgnlint/pgn.hpp"
#include "support/invariants.hpp"
#include "support/random_games.hpp"
#include "support/shared_linter.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "tree/game_tree.hpp"

namespace pgnlint::tests {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

std::vector<GameTree> games_in(std::string_view pgn, const Options& options = {}) {
  std::vector<GameTree> games;
  for_each_section(
      pgn,
      [&](Section section) {
        if (section.game) games.push_back(std::move(*section.game));
      },
      options);
  return games;
}

GameTree game_in(std::string_view pgn, const Options& options = {}) { return games_in(pgn, options).at(0); }

std::string words_of(std::string_view text) {
  std::string words;
  for (const char c : trim(text)) {
    if (!is_blank(c) || !words.ends_with(' ')) words += is_blank(c) ? ' ' : c;
  }
  return words;
}

/// All that the public interface shows of the moves.
std::vector<std::string> outline_of(const GameTree& game) {
  std::vector<Node> nodes = game.nodes();
  nodes.insert(nodes.begin(), game.root());
  std::vector<std::string> outline;
  for (const Node& node : nodes) {
    std::string& line = outline.emplace_back(
        text::phrase("{} |{}|{}|", node.position().fen(), words_of(node.comment_before()), words_of(node.comment())));
    for (const unsigned nag : node.nags()) line += text::phrase(" ${}", nag);
    for (const Node& child : node.children()) line += ' ' + child.move().uci;
  }
  return outline;
}

TEST(Tree, GivesEachNoteToItsMove) {
  const GameTree game = game_in("{Intro} 1. e4! {a} ({or} 1. d4 $2 (1. c4) {b} d5) {c} 1... e5 *");
  const std::vector<Node> first = game.root().children();
  ASSERT_EQ(first.size(), 3);
  EXPECT_EQ(game.root().comment(), "Intro");
  EXPECT_EQ(first[0].comment(), "a c");
  EXPECT_THAT(first[0].nags(), ElementsAre(1));
  EXPECT_EQ(first[1].comment_before() + first[1].comment() + first[2].move().san, "orbc4");
  EXPECT_EQ(first[1].children().at(0).parent(), first[1]);
  EXPECT_EQ(game.main_line().back().move().san, "e5");
}

TEST(Tree, IsChangedThroughItsNodes) {
  GameTree game = game_in("1. e4 {main} ({or} 1. d4 d5) e5 *");
  const GameTree copy = game;
  Node other = game.root().add("d2-d4").value.value();
  EXPECT_EQ(game, copy);
  EXPECT_EQ(other.add("Ke7").findings.at(0).rule, "illegal-move");
  other.promote();
  game.set_tag("result", "0-1");
  EXPECT_THAT(game.pgn(), EndsWith("[Result \"0-1\"]\n\n1. d4 {or} (1. e4 {main} 1... e5) 1... d5 0-1\n\n"));
  Node answer = other.children().at(0);
  other.remove();
  EXPECT_THAT(game.pgn(), EndsWith("\n1. e4 {main} 1... e5 0-1\n\n"));
  EXPECT_TRUE(answer.is_removed());
  EXPECT_EQ(answer.move().san, "d5");
  EXPECT_THAT(copy.pgn(), EndsWith("\n1. e4 {main} ({or} 1. d4 d5) 1... e5 *\n\n"));
  EXPECT_THROW(answer.add("c4"), std::logic_error);
}

TEST(Tree, RefusesWhatCouldNotBeReadAgain) {
  GameTree game = game_in("1. e4 *");
  EXPECT_THROW(game.set_tag("FEN", "8/8"), std::invalid_argument);
  EXPECT_THROW(game.set_tag("A b", "c"), std::invalid_argument);
  EXPECT_THROW(game.set_tag("Result", "draw"), std::invalid_argument);
  EXPECT_THROW(game.main_line().at(0).set_nags({256}), std::invalid_argument);
  EXPECT_THROW(game.main_line().at(0).set_comment_before("a"), std::logic_error);
}

TEST(Tree, KeepsVariationsThatAreNotReplayed) {
  const GameTree game = game_in("1. e4 {a} (1. Ke2 {b} (1. Ke3)) *", {.ignore_variations = true});
  EXPECT_EQ(game.nodes().at(0).comment(), "a");
  EXPECT_THAT(game.pgn(), EndsWith("\n1. e4 {a} (1. Ke2 {b} (1. Ke3)) *\n\n"));
}

TEST(Tree, MayBeVeryDeepOrVeryLong) {
  constexpr std::array knights{"Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "};
  std::string deep = "e4 ";
  for (std::size_t i = 0; i < 1000; ++i) deep += text::phrase("({}{} ", knights[i % 4], i % 2 == 0 ? "h6" : "h3");
  const GameTree tall = game_in(deep + std::string(1000, ')') + '*');
  EXPECT_EQ(game_in(tall.pgn()), tall);
  std::string lengthy;
  for (std::size_t i = 0; i < 1'000'000; ++i) lengthy += knights[i % 4];
  const GameTree game = game_in(lengthy + '*', {.disable = {"arbiter"}});
  EXPECT_TRUE(GameTree(game) == game);
  game.main_line().front().remove();
  EXPECT_TRUE(game.nodes().empty());
}

TEST(Position, KnowsItsEqualsAndItsEnd) {
  const Position mate = game_in("f3 e5 g4 Qh4# *").main_line().back().position();
  EXPECT_TRUE(mate.is_check() && !Position::start().is_check());
  EXPECT_EQ(mate.ending(), GameEnd::checkmate);
  EXPECT_EQ(Position::start().ending(), std::nullopt);
  const std::unordered_set<Position> positions{mate, Position::from_fen(mate.fen()).value.value(), Position::start(),
                                               Position::start(Variant::atomic)};
  EXPECT_EQ(positions.size(), 3);
}

RC_GTEST_PROP(Tree, IsWrittenAsFmtWritesItsText, (std::uint64_t seed)) {
  Dice dice(seed);
  const RandomGame game = dice.game_of_any_variant(60);
  const std::string pgn = dice.below(2) == 0 ? dice.decorated(game) : dice.misspelled(game);
  RC_ASSERT(game_in(pgn).pgn() == text::to_utf8(formatted(pgn, {}, {.has_unsafe_fixes = true}).value()));
}

RC_GTEST_PROP(Tree, GivesTheEventsOfItsRecord, (std::uint64_t seed)) {
  Dice dice(seed);
  std::vector<std::string> events;
  const game::EventSink list = [&](const game::Event& event) {
    events.push_back(text::phrase("{} {} {} {} {} {}", index_of(event.kind), event.name, text::to_utf8(event.text),
                                  event.number, event.kind == game::Event::Kind::move ? to_uci(event.move, true) : "",
                                  event.mover));
  };
  const auto compare = [&](const lint::JudgedGame& record) {
    if (!record.is_game()) return;
    for_each_event(record, list);
    const std::vector<std::string> of_record = std::exchange(events, {});
    tree::build_tree(record).for_each_event(list);
    RC_ASSERT(events == of_record);
  };
  const std::string pgn = dice.misspelled(dice.game_of_any_variant(60));
  shared_linter().lint({pgn}, {.replay = {.ignore_variations = dice.below(4) == 0}}, {.on_section = compare});
  RC_ASSERT(events.size() >= 2U);
}

void change_at_random(GameTree& game, Dice& dice) {
  constexpr std::array texts{
      "", "plain", "a } brace {", "two\n\nparagraphs", "% first\n[Event \"a\"]", "é \\ \" ; 1-0 (a)"};
  std::vector<Node> nodes = game.nodes();
  nodes.push_back(game.root());
  Node node = dice.one_of(nodes);
  const std::optional<Node> parent = node.parent();
  const std::vector<MoveAnalysis> moves = node.position().legal_moves();
  const std::size_t change = dice.below(10);
  if (change < 4 && !moves.empty()) RC_ASSERT(node.add(dice.one_of(moves).san).value.has_value());
  if (change == 4) node.set_comment(dice.one_of(texts));
  if (change == 5) node.set_nags({static_cast<unsigned>(dice.below(256)), 1});
  if (change == 6) game.set_tag(dice.one_of(std::array{"White", "Annotator"}), dice.one_of(texts));
  if (change == 7 && parent && parent->children().front() != node) node.set_comment_before(dice.one_of(texts));
  if (change == 8 && parent) node.promote();
  if (change == 9 && parent) node.remove();
}

RC_GTEST_PROP(Tree, ThatIsChangedAtRandomChecksCleanAndReadsBack, (std::uint64_t seed)) {
  Dice dice(seed);
  const RandomGame start = dice.game_of_any_variant(20);
  GameTree game = dice.below(2) == 0 ? game_in(dice.decorated(start))
                                     : GameTree(Position::from_fen(start.fens().front(), start.variant).value.value());
  for (int changes = 0; changes < 40; ++changes) change_at_random(game, dice);
  const std::string pgn = game.pgn();
  RC_LOG(pgn);
  RC_ASSERT(check(pgn, {.disable = {"arbiter"}}).empty());
  RC_ASSERT(game_in(pgn).pgn() == pgn);
  RC_ASSERT(outline_of(game_in(pgn)) == outline_of(game));
}

TEST(Tree, IsTheSameWhicheverRulesAreOn) {
  const std::string_view pgn = "[Date \"2020-01-02\"]\n\n1. e4 *";
  EXPECT_EQ(game_in(pgn, {.disable = {"date-spelling"}}).pgn(), game_in(pgn).pgn());
}

}  // namespace
}  // namespace pgnlint::tests
