#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "pgnlint/pgn.hpp"
#include "rewrite/fix.hpp"
#include "support/invariants.hpp"
#include "support/random_games.hpp"

namespace pgnlint {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Names = std::vector<std::string>;

Names rules_found(const std::string& pgn, const Options& options = {}) {
  Names names;
  for (const Finding& finding : check(pgn, options)) names.push_back(finding.rule);
  return names;
}

Names fens_of(const std::string& pgn, const Options& options = {}) {
  Names fens;
  for (const Game& game : replay(pgn, options).games) {
    if (!game.valid) continue;
    fens.push_back(*game.start_fen);
    for (const MoveAnalysis& move : game.moves) fens.push_back(move.fen);
  }
  return fens;
}

std::string from(const std::string& fen, const std::string& moves, const std::string& variant = "Standard") {
  return "[Variant \"" + variant + "\"]\n" + (fen.empty() ? "" : "[FEN \"" + fen + "\"]\n") + moves + " *";
}

TEST(Spelling, EachFormGivesOneWarningAndTheRightMove) {
  const std::string italian = "e4 e5 Nf3 Nf6 Bc4 Bc5 ";
  const std::string promotion = "[FEN \"8/3P4/8/8/8/7p/7k/1K6 w - - 0 1\"] ";
  const std::vector<std::tuple<std::string, Names, std::string, std::string>> cases{
      {italian, {"0-0", "o-o", "OO", "00", "0–0", "O—O", "O - O", "О-О"}, "O-O", "castling-spelling"},
      {italian, {"e1g1", "e1h1", "Ke1-g1"}, "O-O", "long-algebraic"},
      {italian, {"b1c3", "Nb1-c3", "b1–c3"}, "Nc3", "long-algebraic"},
      {italian, {"nc3", "NC3"}, "Nc3", "letter-case"},
      {italian, {"bxf7+", "bf7"}, "Bxf7+", "letter-case"},
      {italian, {"♘c3", "♞c3"}, "Nc3", "figurine"},
      {italian, {"Nс3", "N\u200Bc3"}, "Nc3", "look-alike-character"},
      {italian, {"Pd4"}, "d4", "pawn-letter"},
      {italian,
       {"B:f7+", "Bf7:+", "B×f7+",
        "B\xD7"
        "f7+"},
       "Bxf7+",
       "capture-spelling"},
      {italian, {"Bxf7++", "Bxf7 +", "Bxf7†"}, "Bxf7+", "check-spelling"},
      {italian + "d4 ", {"ed", "ed4", "exd", "xd4"}, "exd4", "short-pawn-capture"},
      {"e4 a6 e5 d5 ", {"exd6 e.p.", "exd6ep", "exd6 (ep)", "exd6 e. p."}, "exd6", "en-passant-suffix"},
      {promotion, {"d8Q", "d8(Q)", "d8/Q", "d8=(Q)"}, "d8=Q", "promotion-spelling"},
      {promotion, {"d7d8q"}, "d8=Q", "long-algebraic"},
      {italian, {"Nc3Nc6"}, "Nc3 Nc6", "missing-space"},
      {italian, {"d4d5"}, "d4 d5", "missing-space"},
      {italian, {"Nc3,", "Nc3."}, "Nc3", "stray-punctuation"},
      {italian, {"Nc3+-", "Nc3 +−"}, "Nc3 $18", "glyph"},
      {italian, {"Nc3N", "Nc3 TN"}, "Nc3 $146", "glyph"},
      {italian, {"Nc3 (=)"}, "Nc3 {draw offer}", "glyph"},
  };
  for (const auto& [before, spellings, right, rule] : cases) {
    const std::string sound = std::string(before).append(right).append(" *");
    for (const std::string& spelling : spellings) {
      const std::string pgn = std::string(before).append(spelling).append(" *");
      EXPECT_THAT(rules_found(pgn), ElementsAre(rule)) << spelling;
      EXPECT_EQ(fens_of(pgn), fens_of(sound)) << spelling;
      EXPECT_EQ(tests::fixed(pgn), sound);
    }
  }
}

TEST(Spelling, AMateIsSeenWhateverFollowsItsPlus) {
  for (const std::string rest : {"", "3.", "{over}", "{over} 3.", "$1", "(2... Qf6 3. e4)", "(2... Qh4#)"})
    EXPECT_THAT(rules_found("1. f3 e5 2. g4 Qh4+ " + rest + " 0-1"), testing::Contains("mate-marked-as-check")) << rest;
  EXPECT_THAT(rules_found("1. f3 e5 2. g4 d5 (2... Qh4+) 3. e3 *"), ElementsAre("mate-marked-as-check"));
  EXPECT_THAT(rules_found("1. f3 e5 2. g4 Qh4+ 3. Kf2 0-1"), ElementsAre("mate-marked-as-check", "illegal-move"));
}

TEST(IllegalMove, GivesTheChessReason) {
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {"d4 e6 Nd2 Bb4 Ndf3 *", "the knight on d2 is pinned to the king by the bishop on b4"},
      {"d4 e6 a4 Bb4+ Nf3 *", "it leaves the king on e1 in check from the bishop on b4"},
      {"Bc4 *", "the bishop on f1 is blocked by the pawn on e2"},
      {"e4 e5 e5 *", "the pawn on e4 is blocked by the pawn on e5"},
      {"e4 e6 exd5 *", "the pawn on e4 has nothing to capture on d5"},
      {"Nd2 *", "White's own pawn stands on d2"},
      {"e4 e5 O-O *", "the bishop on f1 and the knight on g1 are in the way"},
      {"e4 e5 Ke2 a6 Ke1 a5 O-O *", "when the king moved, with `2. Ke2`"},
      {"b3 g6 Bb2 Nh6 Bxh8 Bg7 a3 O-O *", "when the rook was captured, with `3. Bxh8`"},
      {"e4 e5 Nf3 (Ke2 a6) a6 Rg1 a5 Rh1 a4 (h6 O-O) *", "when the rook moved, with `3. Rg1`"},
      {from("4k1r1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"), "the king would land on g1, which the rook on g8 attacks"},
      {from("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"), "may not castle out of check from the rook on e8"},
      {"e4 f5 Qh5+ -- *", "Black cannot pass while in check from the queen on h5"},
      {"1. e4 e5 2. Nf3 3. Bb5 *", "it is White's move, but Black's move 2 is missing"},
      {from("", "e4 d5 Nf3", "Antichess"), "a capture is compulsory: `exd5`"},
      {from("", "N@e4", "Crazyhouse"), "White has no knight in hand"},
      {from("4k3/8/8/8/8/8/8/4K3[P] w - - 0 1", "P@a8", "Crazyhouse"),
       "may not be dropped on the first or eighth rank"},
      {from("4k3/8/8/8/8/8/R2n4/4K3 w - - 0 1", "Rxd2", "Atomic"), "this would blow up White's own king"},
      {from("4k3/8/8/8/8/8/3n4/4K3 w - - 0 1", "Kxd2", "Atomic"), "a king never captures"},
      {from("4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 21", "Ra8+ Ke7", "Three-check"),
       "the game ended with the third check on move 21"},
      {from("4k3/8/8/8/8/4K3/8/8 w - - 0 1", "Ke4# Ke7", "King of the Hill"), "the game ended with a king on the hill"},
      {from("", "Nc3", "Racing Kings"), "no move may give check"},
      {from("", "O-O", "Horde"), "White has no king"},
      {"N@e4 *", "pieces are dropped only in Crazyhouse"},
  };
  for (const auto& [pgn, reason] : cases) {
    const std::vector<Finding> findings = check(pgn);
    ASSERT_EQ(findings.size(), 1U) << pgn;
    EXPECT_EQ(findings[0].rule, "illegal-move");
    EXPECT_THAT(findings[0].message, HasSubstr(std::string(reason)));
  }
}

std::string text_at(const std::string& pgn, ByteRange bytes) {
  return pgn.substr(bytes.begin, bytes.end - bytes.begin);
}

TEST(Findings, CountBytesInTheTextThatWasPassed) {
  const std::string pgn = "\xEF\xBB\xBF{café}\r\n1. e4 *\r\n1. nf3 e5 2. Nf6 Nc6 3. Nxc6 *";
  const std::vector<Finding> findings = check(pgn);
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(text_at(pgn, findings[0].bytes), "nf3");
  EXPECT_EQ(text_at(pgn, findings[0].fix->edits.at(0).bytes), "nf3");
  EXPECT_EQ(text_at(pgn, findings[1].bytes), "Nf6");
  EXPECT_EQ(text_at(pgn, findings[1].suggestions.at(0).bytes), findings[1].suggestions[0].original);
}

TEST(Findings, PointAtRelatedPlaces) {
  const std::vector<std::tuple<std::string_view, std::string, Names>> cases{
      {"the move that pins", "d4 e6 Nd2 Bb4 Ndf3 *", {"Bb4"}},
      {"the pin that makes an origin needless", "d4 e6 Nd2 Bb4 Ngf3 *", {"Bb4"}},
      {"the move of its own line", "d4 e6 Nd2 Be7 a3 (h3 Bb4 Ndf3) Bb4 *", {"Bb4"}},
      {"a rook that came by castling", from("4k2r/8/8/8/8/8/8/4K3 b k - 0 1", "O-O Kf1"), {"O-O"}},
      {"no move for a piece that the FEN placed", from("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"), {}},
      {"the loss of a castling right", "e4 e5 Ke2 a6 Ke1 a5 O-O *", {"Ke2"}},
      {"the double step", "e4 a6 e5 d5 a3 h6 exd6 *", {"d5"}},
      {"the other tag", "[Round \"1\"]\n[Round \"2\"] *", {"[Round \"1\"]"}},
      {"the other result", "[Result \"1-0\"] e4 0-1", {"[Result \"1-0\"]"}},
  };
  for (const auto& [what, pgn, expected] : cases) {
    const std::vector<Finding> findings = check(pgn);
    ASSERT_EQ(findings.size(), 1U) << what;
    Names places;
    for (const RelatedPlace& place : findings[0].related) places.push_back(text_at(pgn, place.bytes));
    EXPECT_EQ(places, expected) << what;
  }
  const RelatedPlace pin = check("1. d4 e6 2. Nd2 Bb4\n3. a3 (3. h3 Bc3) a6 4. Ndf3 *").at(0).related.at(0);
  EXPECT_EQ(pin.start, (Location{1, 17}));
  EXPECT_EQ(pin.end, (Location{1, 20}));
  EXPECT_EQ(pin.message, "the bishop came to b4 with `2... Bb4`");
}

TEST(Findings, OneFaultGivesOne) {
  const std::vector<std::pair<std::string, Names>> cases{
      {"1. e4 e5 2. Ke3 Nf9 3. Qh8 *", {"illegal-move"}},
      {"1. e4 e5 2. Ke3 (2. Nf3 Ke6) a6 (2... Qh1) *", {"illegal-move", "illegal-move"}},
      {"1. e4 e5 5. Nf3 Nc6 (5... d6 6. d4) 6. Bb5 *", {"wrong-move-number"}},
      {"1. e4 better is d4 or even c4 here e5 *", {"unreadable-text"}},
      {"1. e4 (1. d4 d5 (1... f5 2. g3 {cut", {"unclosed-comment"}},
      {"1. e4 (1. d4 d5 2. N", {"truncated-game"}},
      {"1. e4 e5 2. N f3 *", {"unreadable-text"}},
      {"1. e4 1. d4 d5) 1... e5 *", {"misplaced-parenthesis"}},
      {"1. e4 e5 2. Pf3 Pc6 3. Lb5 *", {"unknown-piece-letter"}},
      {"[Result \"1/2\"] 1. e4 1/2", {"result-spelling"}},
      {"[Result \"+/-\"] +/-", {"forfeit-result"}},
      {"[Result \"1-0\"] 1. e4 +/- 1-0", {"glyph"}},
      {"[Event \"a\"],\n[Site \"b\"]\n1. e4 *", {"stray-text"}},
      {"1. Bundesliga 2021\n* * *\n\n[Event \"a\"] 1. e4 *", {"stray-text"}},
      {"1. e4\n\nRound two\n\n[Event \"a\"] 1. d4 *", {"missing-result", "stray-text"}},
      {"[Variant \"Shogi\"] [FEN \"9/9\"] P-7f ) *", {"unsupported-variant"}},
  };
  for (const auto& [pgn, rules] : cases) EXPECT_EQ(rules_found(pgn), rules) << pgn;
}

TEST(Findings, AFileCutAnywhereGivesAtMostOneError) {
  const std::string pgn =
      "[Event \"A\"]\n[Date \"2021.03.14\"]\n[Result \"1/2-1/2\"]\n\n1. e4 {c} d5 (1... e5 2. Nf3) 2. exd5 Qxd5 $1 3. "
      "Nc3 Qe5+ 1/2-1/2";
  for (std::size_t length = 1; length < pgn.size(); ++length) {
    const std::vector<Finding> findings = check(pgn.substr(0, length));
    EXPECT_THAT(findings, testing::Not(IsEmpty())) << pgn.substr(0, length);
    EXPECT_LE(std::count_if(findings.begin(), findings.end(),
                            [](const Finding& finding) { return finding.severity == Severity::error; }),
              1)
        << pgn.substr(0, length);
  }
}

TEST(Findings, StayInOrderInAGameWithTooManyToHold) {
  std::string pgn = "[Date \"1990.01.01\"]\n[PlyCount \"1\"]\n";
  for (int i = 0; i < 2000; ++i) pgn += "nf3 nf6 ng1 ng8\n";
  const Names rules = rules_found(pgn + "*");
  ASSERT_EQ(rules.size(), 8001U);
  EXPECT_EQ(rules.front(), "wrong-ply-count");
  EXPECT_EQ(rules.back(), "letter-case");
}

TEST(Languages, AreNamedAndThenRead) {
  const Names english = fens_of("e4 e5 Ke2 Nc6 Nf3 Bc5 Rg1 Qe7 *");
  const std::vector<std::array<std::string, 3>> cases{
      {"de", "German", "e4 e5 Ke2 Sc6 Sf3 Lc5 Tg1 De7 *"},
      {"fr", "French", "e4 e5 Re2 Cc6 Cf3 Fc5 Tg1 De7 *"},
      {"nl", "Dutch", "e4 e5 Ke2 Pc6 Pf3 Lc5 Tg1 De7 *"},
      {"ru", "Russian", "e4 e5 Крe2 Кc6 Кf3 Сc5 Лg1 Фe7 *"},
  };
  for (const auto& [code, name, pgn] : cases) {
    ASSERT_THAT(rules_found(pgn), ElementsAre("unknown-piece-letter")) << pgn;
    EXPECT_THAT(check(pgn)[0].message, HasSubstr(name));
    EXPECT_THAT(rules_found(pgn, {.language = code}), IsEmpty());
    EXPECT_EQ(fens_of(pgn, {.language = code}), english);
    EXPECT_EQ(fens_of("e4 e5 Ke2 Nc6 Nf3 Bc5 Rg1 Qe7 *", {.language = code}), english);
  }
}

TEST(Suppression, HidesFindingsOfItsOwnGameButLeavesItInvalid) {
  const Replay read = replay(
      "1. Ke2 {as played; pgnlint: disable=glyph, illegal-move in 1927} *\n; pgnlint: disable=spelling\n[A \"b\"] nf3 "
      "*\n1. Ke2 *");
  ASSERT_EQ(read.findings.size(), 1U);
  EXPECT_EQ(read.findings[0].game, 3U);
  EXPECT_FALSE(read.games[0].valid);
}

TEST(Variants, AcceptAnyMarkOnTheWinningMoveAndCheckTheResult) {
  const std::string game = "[Variant \"3-check\"] [FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0\"] 1. Ra8";
  for (const char* end : {"+ 1-0", "# 1-0", " 1-0"}) EXPECT_THAT(rules_found(game + end), IsEmpty());
  EXPECT_THAT(rules_found(game + "# 0-1"), ElementsAre("wrong-result"));
  EXPECT_THAT(rules_found("[Variant \"KOTH\"] [FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"] 1. Ke2 1-0"), IsEmpty());
  EXPECT_THAT(rules_found(from("4k3/8/8/8/8/8/8/R3K3[] w - - 150 120", "Ra2 Kd7", "Crazyhouse")), IsEmpty());
}

RC_GTEST_PROP(Layout, NeverChangesTheFens, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const tests::RandomGame game = dice.game_of_any_variant(120);
  const std::string pgn = dice.decorated(game);
  RC_ASSERT(fens_of(pgn) == game.fens());
  RC_ASSERT(rules_found(pgn, {.disable = {"arbiter"}}) == Names());
  RC_ASSERT(fens_of(dice.misspelled(game)) == game.fens());
}

RC_GTEST_PROP(Replay, IsTheSameWithPlainInstructions, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const std::string pgn = dice.misspelled(dice.game(Variant::standard, 200));
  const auto play = [&](bool plain) { return tests::play_of(pgn, {.replay = {.plain_instructions = plain}}); };
  RC_ASSERT(play(true) == play(false));
}

TEST(DamagedText, ThatTheFuzzersFoundBreaksNoPromise) {
  for (const char* pgn : {
           "[Event \"a\"]en\"]\n[Site \"b\"\"]\n*",  // RepairedGame the second tag joined two games.
           "[A \"b\"]\nc\n[D e]\n*",
           "[A \"b\"]\n.[C \"d\"]\n*",               // So did removing the period.
           "[A [B \"c\"]\"d\"]\n\ne\n[F \"g\"]\n)",  // And fixing a tag that text runs on from.
           "[white \"a\"]\n\n[white \"b\"]\n*",      // And fixing the name of a repeated tag.
           "[A \"b\"]\n\nSecond[Result \"}\nc\"]",   // RepairedGame a tag made a caption of the text before it.
           ("[Evenult \"\x8d\n1\xc2\xa0ite!\"Arv{pt \"MoDate \"2021.03.14\"]\n[Round \"1\"]First i[Variant "
            "\"Antichess\"]ack "
            "\"Okrin, Pell\"]\n[Result \"[Result \"5 {First idea.\n\n\nSecond idea.} g6 *\n\n"),
           "[Event \"a\"]\n[Event \"b\"]\n\n*",     // With the roster after them they were two games.
           "\xEF\xBB\xBF[A b\"c\"]Date \"?\"]\n*",  // RepairedGame the second tag took a quote from the first.
           "[Bl\xFFk [A \"b\"]\"c\"]\n*",
           "[R*]a\n\noss\n[",        // As an escape line, the text no longer parted two invalid games.
           "[Result\n[Result a\n6",  // Filling in the first made it contradict the second.
           "[R\xFF\"][e",
           "{pgnlint: disable=all} 1. e4 (1972) *",
           "[R\xFF(\"[r\n6",
           "[d\"\n[W \"a\"]\n[t[][d\"\"[W\"a\"][s]",  // Removing a repeat let an open tag run on.
           "1-0 3\ng2\n",
           "{\n[V\"\"]{}[r}\n%",
           "[Result\"1/2-\n1/2\"]",
       }) {
    EXPECT_EQ(tests::broken_promise(pgn, lint::Format::pgn), "") << pgn;
  }
}

// A string has a byte to spare, which would hide it from the sanitizers.
TEST(DamagedText, IsNotReadPastItsLastByte) {
  const std::string_view game = "[A \"b\"]\n1. e4 {c} e5 2.Nf3 {} Nc6 3 a3 *";
  for (std::size_t size = 1; size <= game.size(); ++size) {
    const std::vector<char> bytes(game.begin(), game.begin() + size);
    EXPECT_EQ(tests::broken_promise({bytes.data(), size}, lint::Format::pgn), "") << size;
  }
}

RC_GTEST_PROP(DamagedText, BreaksNoPromise, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  std::string pgn = dice.misspelled(dice.game_of_any_variant(30));
  pgn += dice.decorated(dice.game_of_any_variant(30));
  for (int i = 0; i < 3; ++i) pgn[dice.below(pgn.size())] = dice.one_of(std::string_view("(){}[]\"\n;%*-1aN \xE9"));
  RC_LOG() << pgn;
  RC_ASSERT(tests::broken_promise(pgn, lint::Format::pgn) == "");
}

}  // namespace
}  // namespace pgnlint
