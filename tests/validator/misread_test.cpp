// Damaged and foreign text: each fault gives one finding that names its cause, and no neighbour suffers.
#include <gmock/gmock.h>

#include "pgnlint/pgn.hpp"
#include "support/invariants.hpp"

namespace pgnlint::tests {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Pair;

struct Case {
  std::string text;
  std::string_view rule;
  std::string_view says;
};

void expect_one_finding(const Case& wanted, Severity severity) {
  const std::vector<Finding> findings = check(wanted.text);
  ASSERT_THAT(findings, ElementsAre(Field(&Finding::rule, wanted.rule))) << wanted.text;
  EXPECT_THAT(findings[0].message, HasSubstr(wanted.says));
  EXPECT_EQ(findings[0].severity, severity) << wanted.text;
}

std::vector<std::string> main_lines(std::string_view pgn) {
  std::vector<std::string> lines;
  for (const Game& game : replay(pgn).games) {
    std::string& line = lines.emplace_back();
    for (const MoveAnalysis& move : game.moves) line += (line.empty() ? "" : " ") + move.san;
  }
  return lines;
}

TEST(CutGame, PassesNothingOnToTheNext) {
  const std::string tags = "[Event \"A\"]\n[FEN \"4k3/8/8/8/8/8/3P4/4K3 w - - 0 1\"]\n";
  const std::vector<Case> cuts{
      {"", "empty-game", "neither moves nor a result"},
      {"\n", "empty-game", "neither moves nor a result"},
      {"[Whi", "truncated-game", "the next game starts inside the tag `[Whi`"},
      {"[White \"Ar", "truncated-game", "inside the tag"},
      {"[White \"Ar\n", "truncated-game", "inside the tag"},
      {"[White \"Ar\n\n", "truncated-game", "inside the tag"},
      {"\n1. d3 Ke", "unreadable-text", "`Ke`"},
      {"\n1. d3 {cut", "unclosed-comment", "never closed"},
      {"\n1. d3 {cut\n", "unclosed-comment", "never closed"},
  };
  for (const Case& cut : cuts) {
    const std::string pgn = tags + cut.text + "[Event \"B\"]\n[White \"W\"]\n\n1. d4 d5 *\n";
    expect_one_finding({pgn, cut.rule, cut.says}, cut.rule == "empty-game" ? Severity::warning : Severity::error);
    const std::vector<Game> games = replay(pgn).games;
    ASSERT_EQ(games.size(), 2U) << pgn;
    EXPECT_THAT(games[1].tags, ElementsAre(Pair("Event", "B"), Pair("White", "W")));
    EXPECT_EQ(games[1].moves.at(1).fen, "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq d6 0 2");
    EXPECT_EQ(main_lines(formatted(pgn).value()), main_lines(pgn));
    EXPECT_EQ(main_lines(fixed(pgn, {}, true)), main_lines(pgn));
  }
}

TEST(CutGame, PassesNothingOnToANextWithTheSameRoster) {
  const std::string roster = "[Event \"?\"]\n[White \"?\"]\n";
  const std::string pgn = roster + "[FEN \"4k3/8/8/8/8/8/3P4/4K3 w - - 0 1\"]\n" + roster + "\n1. d4 d5 *";
  expect_one_finding({pgn, "empty-game", "neither moves nor a result"}, Severity::warning);
  EXPECT_THAT(main_lines(pgn), ElementsAre("", "d4 d5"));
}

TEST(JoinedGames, AreAnErrorWhereTheyAreLegalAsOne) {
  for (const char* pgn : {"[Round \"1\"]\n1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4 *", "1. e4 e5 2. Nf3 Nc6\n\n1 d4 d5 *",
                          "1. e4 e5 2. Nf3 Nc6 1. {x} d4 *", "1. e4 e5\n1. d2-d4 d7-d5 *"}) {
    expect_one_finding({pgn, "joined-games", "if a new game starts here"}, Severity::error);
    EXPECT_EQ(formatted(pgn), pgn);
  }
  for (const char* slip :
       {"1. e4 e5 1. Nf3 Nc6 *", "1. e4 e5 2. Nf3 Nc6 1. d4 d5 4. c4 *", "1. e4 e5 2. Nf3 Nc6 1. Bb5 *"})
    expect_one_finding({std::string("[Round \"1\"]\n") + slip, "wrong-move-number", "write"}, Severity::warning);
}

TEST(HiddenMoves, AreAnError) {
  expect_one_finding({"1. e4 e5; 2. Nf3 Nc6; 3. Bb5 1-0\n", "unreadable-text", "hides `2. Nf3`"}, Severity::error);
  expect_one_finding({"1. e4 e5; 1. d4 is as good\n", "missing-result", "no result"}, Severity::warning);
  expect_one_finding({"1. c4 *\n\nRound two: Arvel - Okrin 1.d4 d5 0-1\n", "unreadable-text", "start at `1.d4`"},
                     Severity::error);
  expect_one_finding({"1. c4 *\n\nChapter two, on 1.d4 d5\n", "stray-text", "no game"}, Severity::warning);
  expect_one_finding({"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n1. e4 *", "stray-text", "FEN stands in no tag"},
                     Severity::warning);
}

TEST(OneFault, HidesNoOther) {
  const auto rules_of = [](const char* pgn) {
    std::vector<std::string> rules;
    for (const Finding& finding : check(pgn)) rules.emplace_back(finding.rule);
    return rules;
  };
  EXPECT_THAT(rules_of("1. e4 e5 (1... N f6) (1... N c6) 2. Nf3 Nc6 3. Ke3 *"),
              ElementsAre("unreadable-text", "illegal-move"));
  EXPECT_THAT(rules_of("1. e4 e5 (1... Ke6) 2. Nf3 Nc6 } 3. Bb5 *"), ElementsAre("illegal-move", "unreadable-text"));
  EXPECT_THAT(rules_of("1. e4 {best e5 {usual} (1. Ngf3) (1. Ke2) *"),
              ElementsAre("unclosed-comment", "over-disambiguated"));
  EXPECT_THAT(main_lines("1. e4 e5 1-0 \n\n1. d4 d5 0-1 \n\n1. c4 English} e6 0-1"),
              ElementsAre("e4 e5", "d4 d5", "c4"));
}

TEST(GamesWithoutTags, StayApartWithoutResults) {
  for (const std::string gap : {" ", "\n", "\n\n"})
    EXPECT_THAT(main_lines("1. e4 e5 2. Nf3 Nc6" + gap + "1. d4 d5\n"), ElementsAre("e4 e5 Nf3 Nc6", "d4 d5"));
}

TEST(UnevenScore, IsNoCastling) {
  for (const std::string score : {"0-0.5", "0-0,5", "0-1/2"}) {
    const std::string pgn = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 " + score + "\n";
    expect_one_finding({pgn, "forfeit-result", "uneven score"}, Severity::warning);
    EXPECT_THAT(main_lines(pgn), ElementsAre("e4 e5 Nf3 Nc6 Bc4 Bc5"));
  }
}

TEST(LostBracket, IsAnError) {
  const std::vector<Case> cases{
      {"1. e4 {best e5 2. Nf3 {usual} Nc6 *", "unclosed-comment", "it swallows `e5 2. Nf3`"},
      {"1. e4 {best 1... e5 2. Nf3 Nc6 {usual} 3. Bb5 *", "unclosed-comment", "it swallows `e5 2. Nf3 Nc6`"},
      {"1. e4 {best (1. d4) {usual} e5 *", "unclosed-comment", "lost its `}`"},
      {"1. e4 {best e5, 2. Nf3, {usual} Nc6 *", "unclosed-comment", "it swallows `e5, 2. Nf3,`"},
      {"1. e4 e5 (1... c5 {Sicilian) (1... e6 {French}) *", "unclosed-comment", "it swallows `e6`"},
      {"1. e4 ({if 1. d4 d5 {then}) e5 *", "unclosed-comment", "it swallows `d4 d5`"},
      {"1. e4 {best 1-0 {resigns}\n", "unclosed-comment", "it swallows `1-0`"},
      {"1. e4 {best 1-0 [Event \"B\"]\n1. d4 {x} d5 *", "unclosed-comment", "the start of the next game"},
      {"1. e4 as in Arvel-Okrin, 1-0 in 20} e5 *", "unreadable-text", "1-0 in 20}"},
      {"1. e4 e5 1... c5 2. Nf3) 2. Nf3 Nc6 *", "misplaced-parenthesis", "start at `1...` without its `(`"},
  };
  for (const Case& each : cases) {
    expect_one_finding(each, Severity::error);
    EXPECT_EQ(fixed(each.text), each.text);
  }
}

TEST(LostBracket, IsNotSeenWithoutEvidence) {
  for (const char* pgn : {"1. e4 {a { b} e5 *", "1. e4 {Arvel 1-0 {see there} e5 *", "1. e4 {not Qh4 {yet} e5 *"})
    EXPECT_THAT(check(pgn), testing::IsEmpty()) << pgn;
}

TEST(LastWord, IsCutShortWhereItCouldGoOn) {
  const std::string start = "[FEN \"k2r4/4P3/8/8/8/8/8/1N2K2R w K - 0 1\"]\n[SetUp \"1\"]\n\n1. ";
  for (const char* word :
       {"N", "Nc", "Nx", "N1", "Nbx", "Nb1-", "e", "ex", "exd", "e8", "exd8", "O", "O-", "O-O-", "1/"})
    expect_one_finding({start + word, "truncated-game", "the file ends in the middle of"}, Severity::error);
}

TEST(LastWord, IsASlipWhereNoMoveBeginsSo) {
  for (const char* word : {"Nf9", "Ni3", "e9", "Nf9+", "Nfff", "hello"})
    for (const char* line_end : {"", "\n"})
      expect_one_finding({std::string("1. e4 e5 2. ") + word + line_end, "unreadable-text", word}, Severity::error);
}

TEST(ForeignText, IsNamedAndLeftAlone) {
  const std::vector<Case> cases{
      {"<p>[Event \"A\"]<br>\n[Site \"B\"]<br>\n<br>1. e4 e5 *</p>\n", "not-pgn", "HTML"},
      {"[Event &quot;A&quot;]\n[Site &quot;B&quot;]\n\n1. e4 e5 *\n", "not-pgn", "HTML"},
      {"1. e4&nbsp;e5 2. Nf3 *", "unreadable-text", "HTML"},
      {R"("[Event \"A\"]\n[Site \"B\"]\n\n1. e4 e5 *")", "not-pgn", "JSON"},
      {"[Event \\\"A\\\"]\n1. e4 *", "not-pgn", "escaped"},
      {"> [Event \"A\"]\n> [Site \"B\"]\n>\n> 1. e4 e5\n> 2. Nf3 *\n", "not-pgn", "quoted, as in a mail"},
      {"+[Event \"A\"]\n+[Site \"B\"]\n+\n+1. e4 e5 *\n", "not-pgn", "part of a diff"},
      {"7,\"[Event \"\"A\"\"]\n[Site \"\"B\"\"]\n\n1. e4 e5 *\"\n", "not-pgn", "CSV"},
      {"[Event \"A\"]\n<<<<<<< HEAD\n[Site \"B\"]\n=======\n[Site \"C\"]\n>>>>>>> new\n\n1. e4 *\n", "unreadable-text",
       "merge conflict"},
      {"1. e4 e5\n<<<<<<< HEAD\n2. Nf3 Nc6 3. Bb5 a6\n=======\n2. f4 d5\n>>>>>>> new\n*\n", "unreadable-text",
       "merge conflict"},
      {"1. **e4** e5 2. **Nf3** Nc6 *", "unreadable-text", "Markdown"},
      {"1. *e4* e5 2. *Nf3* Nc6 *", "unreadable-text", "Markdown"},
      {"1. 5254 5755 2. 7163 *", "unreadable-text", "ICCF"},
      {"[Event \"A\"]\n1. 5254 5755 2. 7163 *", "unreadable-text", "ICCF"},
      {"1. P-K4 P-K4 2. N-KB3 *", "unreadable-text", "descriptive notation"},
      // As the file's last word, these are whole and not cut short.
      {"1. e4 **e5**", "unreadable-text", "Markdown"},
      {"1. e4 e5<br>", "unreadable-text", "HTML"},
      {"1. e4 e5\\n", "unreadable-text", "JSON"},
      {"1. e4 e5 2. 7163", "unreadable-text", "ICCF"},
      {"1. e4 e5 2. N-KB3", "unreadable-text", "descriptive notation"},
  };
  for (const Case& each : cases) {
    expect_one_finding(each, Severity::error);
    EXPECT_EQ(fixed(each.text, {}, true), each.text);
    EXPECT_EQ(formatted(each.text), each.text);
  }
}

TEST(ForeignText, AroundAGameLeavesItValid) {
  const std::string pgn = "```pgn\n[Event \"A\"]\n\n1. e4 e5 *\n```\n";
  EXPECT_THAT(check(pgn), testing::Each(Field(&Finding::message, HasSubstr("Markdown"))));
  EXPECT_THAT(replay(pgn).games, ElementsAre(Field(&Game::valid, true)));
  const std::string post = "[pgn][Event \"A\"]\n\n1. e4 e5 *\n[/pgn]\n";
  EXPECT_THAT(check(post), testing::Each(Field(&Finding::rule, "stray-text")));
  EXPECT_THAT(main_lines(post), ElementsAre("e4 e5"));
}

}  // namespace
}  // namespace pgnlint::tests
