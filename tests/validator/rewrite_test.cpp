#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "annotations/commands.hpp"
#include "base/characters.hpp"
#include "pgnlint/pgn.hpp"
#include "rewrite/fix.hpp"
#include "rewrite/repairer.hpp"
#include "support/content.hpp"
#include "support/invariants.hpp"
#include "support/random_games.hpp"

namespace pgnlint::tests {
namespace {

using testing::HasSubstr;

constexpr rewrite::FormatOptions with_unsafe_fixes{.has_unsafe_fixes = true};

std::string movetext_of(const std::string& pgn, const lint::Settings& settings = {}) {
  const std::string text = formatted(pgn, settings, with_unsafe_fixes).value();
  return text.substr(text.find("]\n\n") + 3);
}

TEST(Fix, LeavesWhatCouldHideASlipToUnsafeFixes) {
  const std::vector<std::array<std::string, 3>> cases{
      {"1. nxf3+ *", "1. Nxf3+ *", "1. Nf3 *"},
      {"1. e4 e5 7. Nf3 a6 3. a3 *", "1. e4 e5 2. Nf3 a6 3. a3 *", "1. e4 e5 2. Nf3 a6 3. a3 *"},
      {"1. e4 e5 3. Nf3 a6 4. a3 *", "1. e4 e5 3. Nf3 a6 4. a3 *", "1. e4 e5 2. Nf3 a6 3. a3 *"},
      {"[A \"b\"] 1. e4 e5 1. d4 *", "[A \"b\"] 1. e4 e5 1. d4 *", "[A \"b\"] 1. e4 e5 2. d4 *"},
      {"[A \"b\"] 1. e4 e5\n1. d4 *", "[A \"b\"] 1. e4 e5\n1. d4 *", "[A \"b\"] 1. e4 e5\n1. d4 *"},
      {"1. e4 e5\n1. d4 *", "1. e4 e5\n1. d4 *", "1. e4 e5 *\n1. d4 *"},
      {"1. e4", "1. e4", "1. e4 *"},
      {"1. e4; 1-0\n", "1. e4 1-0 ; 1-0\n", "1. e4 1-0 ; 1-0\n"},
      {"1. e4 {1-0}\r\n", "1. e4 {1-0} 1-0\r\n", "1. e4 {1-0} 1-0\r\n"},
      {"[Date \"01/02/2021\"] *", "[Date \"01/02/2021\"] *", "[Date \"01/02/2021\"] *"},
      {"[white M\xFCller]\r[Round \"1\"]\r[Round \"1\"]\r*", "[White \"M\xFCller\"]\r[Round \"1\"]\r*",
       "[White \"M\xFCller\"]\r[Round \"1\"]\r*"},
      {"1. e4 e5 2. Ke3 0-0 *", "1. e4 e5 2. Ke3 0-0 *", "1. e4 e5 2. Ke3 0-0 *"},
  };
  for (const auto& [pgn, safely, boldly] : cases) {
    EXPECT_EQ(fixed(pgn), safely);
    EXPECT_EQ(fixed(pgn, {}, true), boldly);
  }
}

TEST(Fix, KeepsWhatAPersonWrote) {
  const std::string promotion = "[FEN \"8/4P3/8/8/8/8/8/K1k5 w - - 0 1\"] 1. ";
  EXPECT_EQ(fixed("1. e4 (?) e5 (!?) *"), "1. e4 {?} e5 {!?} *");
  EXPECT_EQ(fixed("1. e4 (12) e5 (1972) *"), "1. e4 {12} e5 {1972} *");
  EXPECT_EQ(fixed(promotion + "e8 = Q *"), promotion + "e8=Q *");
  EXPECT_EQ(fixed("1. e4 ?? e5 *"), "1. e4 $4 e5 *");
  EXPECT_EQ(fixed("[FEN \"4k3/8/8/8/8/8/3P4/4K3\nw - - 0 1\"] d4 *"), "[FEN \"4k3/8/8/8/8/8/3P4/4K3 w - - 0 1\"] d4 *");
  for (const char* pgn : {
           "1. e4 ?? 1-0",
           "1. e4 e5 2. Nf4 Nc6 3. Bb5 ?? 4. Ba4 *",
           "1. e4 ?? 2. Nf3 *",  // It stands for a move that nobody could read.
           "[FEN \"4k3/8/8/8/8/\n8/3P4/4K3 w - - 0 1\"] d4 *",
           "[FEN \"4k3/8/8/8/8/8/3P4/4K3 w - - 0 30\"] 32. d4 *",
           "[White \"Arvel\" Black \"Okrin\"]\n*",
           "[Opening \"Ruy\" Lopez]\n*",
           "[Date+ \"2021.03.14\"]\n*",
           "[Site \"a\"]\n+-\n[Site \"a\"]\n*",
           "[Site \"a\"]\n[Site {or b} \"a\"]\n*",
           "[White \"\x95\\\x8e\x9a\"] e4 *",  // Shift-JIS
           "[White \"\x83\\\"]\ne4 *",
       }) {
    EXPECT_FALSE(check(pgn).empty()) << pgn;
    EXPECT_EQ(fixed(pgn), pgn);
  }
}

TEST(Fix, MakesNoEvaluationOfAForfeit) {
  for (const char* pgn : {"[Result \"1-0\"]\n\n+/-", "[Result \"0-1\"] {absent} -/+\n", "[Result \"1-0\"] +- 1-0",
                          "[Result \"*\"]\n\n+/-\n", "[Result \"0-1\"] +/-\n", "[Result \"1/2-1/2\"] = 1/2-1/2"})
    EXPECT_EQ(fixed(pgn), pgn);
  EXPECT_EQ(fixed("[Result \"1-0\"] +/-", {}, true), "[Result \"1-0\"] {forfeit} 1-0");
  EXPECT_EQ(fixed("[Result \"1-0\"] 1. e4 +/- 1-0"), "[Result \"1-0\"] 1. e4 $16 1-0");
}

TEST(Fix, WritesNoResultThatTheBoardDenies) {
  for (const char* pgn : {"[Result \"1-0\"] 1. g4 e5 2. f3 Qh4#", "1. g4 e5 2. f3 Qh4# ½-½",
                          "[Result \"1:0\"] 1. g4 e5 2. f3 Qh4# 1:0"}) {
    ASSERT_EQ(check(pgn).size(), 1) << pgn;
    EXPECT_EQ(check(pgn).front().rule, "wrong-result");
    EXPECT_EQ(fixed(pgn), pgn);
  }
}

TEST(Fix, MendsATagBeforeItsValue) {
  EXPECT_EQ(fixed("[Site \"a\"][Site \"a\"][Date\x1c"
                  "2021]\n*",
                  {}, true),
            "[Site \"a\"][Date \"2021.??.??\"]\n*");
}

TEST(Format, WritesTheExportFormat) {
  EXPECT_EQ(formatted("Title\n\n{note}\n[ECO \"C20\"] [white \"A\"] [Annotator \"B\"] [Date \"2021-3-4\"] e4! ;why\n "
                      "e5 (c5 ±) nf3 ½-½ {agreed}",
                      {}, with_unsafe_fixes),
            "% Title\n% note\n[Event \"?\"]\n[Site \"?\"]\n[Date \"2021.03.04\"]\n[Round \"?\"]\n[White \"A\"]\n[Black "
            "\"?\"]\n"
            "[Result \"1/2-1/2\"]\n[Annotator \"B\"]\n[ECO \"C20\"]\n\n1. e4 $1 {why} 1... e5 (1... c5 $16) 2. Nf3 "
            "{agreed} 1/2-1/2\n\n");
}

TEST(Format, KeepsWhatHasNoStandardForm) {
  EXPECT_EQ(movetext_of("[Result \"0-0\"] 0-0"), "{double forfeit} *\n\n");
  EXPECT_EQ(movetext_of("e4 ; a } brace\n e5 {one\r\n\r\ntwo} ( 1... {or} ) *"),
            "1. e4\n; a } brace\n1... e5 {one\n\ntwo} {or} *\n\n");
  EXPECT_EQ(movetext_of("{pgnlint: disable=null-move}\n[A \"b\"] e4 Z0 *"),
            "{pgnlint: disable=null-move} 1. e4 -- *\n\n");
  EXPECT_EQ(movetext_of("c4 {pgnlint: disable=all} 2. ? *"), "1. c4 {pgnlint: disable=all} {?} *\n\n");
  EXPECT_EQ(movetext_of("e4 (1. Ke2) *", {.replay = {.ignore_variations = true}}), "1. e4 (1. Ke2) *\n\n");
  EXPECT_EQ(formatted("  1. e4   Ke7 0-0 *\r\n"), "  1. e4   Ke7 0-0 *\r\n");
}

TEST(Format, ReadsEachSectionBetweenItsNeighbours) {
  // Alone, the first is a tag that is cut short, and the second an escape line.
  EXPECT_THAT(formatted("[\n*", {}, with_unsafe_fixes).value_or("refused"), testing::StartsWith("% [\n[Event"));
  EXPECT_THAT(formatted("e4 * %note", {}, with_unsafe_fixes).value_or("refused"), testing::EndsWith("\n% %note\n"));
  EXPECT_THAT(formatted("[A b]\"\n[C \"d\"] *", {}, with_unsafe_fixes).value_or("refused"), HasSubstr("[A \"b\"]\n"));
}

TEST(Format, MakesNoGameOfTagsThatOtherTextHasParted) {
  for (const std::string junk : {".", "Resigns", "()"}) {
    const std::string first = "[White \"A\"]\n" + junk + "\n";
    EXPECT_THAT(formatted(first + "[Black \"B\"]\n\n1. e4 *").value(), testing::StartsWith(first));
  }
}

TEST(Format, MovesNoTagIntoTheNextGame) {
  // On a line of its own, the cut tag would be read as a broken one.
  EXPECT_EQ(formatted("[R\n[\"[S\"r[Event \"\"]"), std::nullopt);
}

TEST(Format, TranslatesPieceLetters) {
  EXPECT_EQ(movetext_of("e4 e5 Re2 Cc6 *", {.language = find_language("fr")}), "1. e4 e5 2. Ke2 Nc6 *\n\n");
}

TEST(Format, ReadsTheSameAgainInTheSameLanguage) {
  const lint::Settings french{.language = find_language("fr")};
  const std::string once = formatted("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Td1 *", french).value();
  EXPECT_THAT(once, testing::AllOf(HasSubstr("[PieceLetters \"en\"]"), HasSubstr("1. Rd1 *")));
  EXPECT_EQ(formatted(once, french), once);
  EXPECT_THAT(formatted("1. Cf3 *", french).value(), testing::Not(HasSubstr("PieceLetters")));
}

TEST(Format, TranslatesTheVariationsThatItDoesNotReplay) {
  EXPECT_EQ(movetext_of("1. Cf3 (1. Cc3 Cc6) Cf6 *",
                        {.language = find_language("fr"), .replay = {.ignore_variations = true}}),
            "1. Nf3 (1. Nc3 Nc6) 1... Nf6 *\n\n");
}

RC_GTEST_PROP(Fix, KeepsThePlayAndLeavesNothingToDo, (std::uint64_t seed)) {
  Dice dice(seed);
  const std::string pgn = dice.misspelled(dice.game_of_any_variant(100));
  const std::string once = fixed(pgn);
  RC_ASSERT(play_of(once) == play_of(pgn));
  RC_ASSERT(check(once, {.disable = {"arbiter"}}).empty());
  RC_ASSERT(fixed(once) == once);
}

RC_GTEST_PROP(Format, KeepsTheContentAndLeavesNothingToDo, (std::uint64_t seed)) {
  Dice dice(seed);
  const std::string pgn = dice.misspelled(dice.game_of_any_variant(100));
  const std::optional<std::string> once = formatted(pgn);
  RC_ASSERT(once.has_value());
  RC_ASSERT(difference(content_of(pgn, {}), content_of(*once, {})) == "");
  RC_ASSERT(check(*once, {.enable = {"export"}, .disable = {"arbiter"}}).empty());
  RC_ASSERT(formatted(*once) == once);
}

std::string stripped(const std::string& pgn, writer::Stripped parts) {
  const std::string text = formatted(pgn, {}, {parts}).value();
  return std::string(trim(text.substr(0, text.find("[Event")) + text.substr(text.find("]\n\n") + 3)));
}

TEST(Strip, DropsEachPartAlone) {
  using enum writer::Strippable;
  const std::string pgn =
      "% top\n1. e4! {[%clk 0:01:00]} e5 $2 {Sharp [%cal Ge2e4] play} (1... c5 {b} (1... e6)) 2. d4 *";
  EXPECT_EQ(stripped(pgn, {comments}), "1. e4 $1 e5 $2 (1... c5 (1... e6)) 2. d4 *");
  EXPECT_EQ(stripped(pgn, {commands}), "% top\n1. e4 $1 e5 $2 {Sharp play} (1... c5 {b} (1... e6)) 2. d4 *");
  EXPECT_EQ(stripped(pgn, {variations, nags}),
            "% top\n1. e4 {[%clk 0:01:00]} 1... e5 {Sharp [%cal Ge2e4] play} 2. d4 *");
  EXPECT_EQ(stripped(pgn, {comments, variations, nags}), "1. e4 e5 2. d4 *");
  EXPECT_EQ(stripped("{[%evp 1,2] top}\n[Event \"a\"] *", {commands}), "% top\n*");
  EXPECT_EQ(stripped("1. e4 (1. d4) e5 ; a} [%clk 1]\n*", {variations, commands}), "1. e4 e5\n;a}\n*");
}

TEST(Strip, TakesOnlyWholeCommandsFromAComment) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {" [%eval 0.2] [%clk 0:01:00] ", ""},
      {"a[%csl Ga1]b", "a b"},
      {"[%tqu \"En\",\"find ] it\"] now", "now"},
      {"a 5\" board [%note 5\"] b", "a 5\" board b"},
      {"[%clk\n0:01:00] a", "a"},
      {"50 [% of them [%clk 1] won", "50 [% of them won"},
      {"a\n\n[%csl Ga1] b [%csl Ga1]\n\n[%csl Ga1] c\n[%csl Ga1]\nd", "a\n\nb\n\nc d"},
  };
  for (const auto& [comment, kept] : cases) EXPECT_EQ(annotations::without_commands(comment), kept);
}

RC_GTEST_PROP(Strip, KeepsTheMainLineAndLeavesNothingToDo, (std::uint64_t seed)) {
  using enum writer::Strippable;
  Dice dice(seed);
  const RandomGame game = dice.game_of_any_variant(60);
  const std::string pgn = dice.misspelled(game);
  writer::Stripped parts;
  for (const writer::Strippable part : {comments, variations, nags, commands}) {
    if (dice.below(2) == 0) parts.add(part);
  }
  const std::string once = formatted(pgn, {}, {parts}).value();
  RC_ASSERT(formatted(once, {}, {parts}) == once);
  RC_ASSERT(formatted(once) == once);
  const Content bare = content_of(formatted(once, {}, {.stripped = {comments, variations, nags}}).value(), {});
  RC_ASSERT(bare.remarks.empty());
  RC_ASSERT(bare.moves.size() == game.moves.size());
  RC_ASSERT(bare.tags == content_of(pgn, {}).tags);
}

TEST(Content, ShowsEachKindOfLoss) {
  const std::string pgn = "% top\n[White \"A B\"] [ECO \"C20\"] 1. e4 $1 {one two} (1. d4 {three} d5) e5 ; four\n*";
  const std::vector<std::pair<std::string_view, std::string_view>> losses{
      {"% top", ""},
      {"A B", "A"},
      {"[ECO \"C20\"]", ""},
      {"e5", "e6"},
      {" d5", ""},
      {"$1", "$2"},
      {"one two", "two one"},
      {"{three}", ""},
      {"{three} d5", "d5 {three}"},
      {"d5) e5 ; four\n", "d5 {four}) e5 "},
      {"(1. d4 {three} d5)", "(1. d4 {three}) (1. d3)"},
      {"*", "1-0"}};
  for (const auto& [part, replacement] : losses) {
    const std::string damaged = std::string(pgn).replace(pgn.find(part), part.size(), replacement);
    EXPECT_NE(difference(content_of(pgn, {}), content_of(damaged, {})), "") << part;
  }
}

constexpr std::string_view opera_game =
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 "
    "Rd1 Qe6 "
    "Bxd7+ Nxd7 Qb8+ Nxb8 Rd8# 1-0";

TEST(Repair, FindsEachKindOfSlip) {
  const std::vector<std::array<std::string, 3>> cases{
      {"Nbd7", "Nfd7", "if Black's move 11 was `Nbd7`, not `Nfd7`, the remaining 11 plies are legal"},
      {"Nbd7", "Nd7", "if Black's move 11 was `Nbd7`, not `Nd7`"},
      {"Qb3", "Qc3", "if move 7 was `Qb3`, not `Qc3`, the remaining 20 plies are legal"},
      {"Bc4", "Bc5", "if move 6 was `Bc4`, not `Bc5`"},
      {"Nc3", "Qc3", "if move 8 was `Nc3`, not `Qc3`"},
      {"Nc3 c6", "c6 Nc3", "if `c6` at move 8 and `Nc3` were swapped"},
      {"c6 Bg5", "Bg5", "if `c6` was left out at Black's move 8"},
      {"Qb3", "Qb3 Qb3", "if `Qb3` at Black's move 7 was written twice"},
      {"Nc3 c6", "Nc3 c6 Nc3 c6", "if `Nc3 c6` at move 9 was written twice"},
      {"Nc3 c6 ", "", "if `Nc3 c6` was left out at"},
  };
  for (const auto& [played, written, note] : cases) {
    std::string pgn(opera_game);
    pgn.replace(pgn.find(played), played.size(), written);
    const Finding error = check(pgn, {.disable = {"spelling"}}).at(0);
    ASSERT_FALSE(error.suggestions.empty()) << written;
    EXPECT_THAT(error.notes.at(error.notes.size() - error.suggestions.size()), HasSubstr(note));
    const Suggestion& best = error.suggestions.front();
    EXPECT_TRUE(replay(std::string(pgn).replace(best.start.column - 1, best.original.size(), best.replacement))
                    .games.at(0)
                    .valid)
        << written;
    EXPECT_THAT(check(pgn, {.disable = {"spelling"}, .suggestions = false}).at(0).suggestions, testing::IsEmpty());
  }
}

TEST(Repair, WorksInVariationsAndVariants) {
  EXPECT_EQ(check("e4 e5 (c5 Nf4 d6 d4 cxd4 Nxd4) *").at(0).suggestions.at(0).replacement, "Nf3");
  EXPECT_EQ(check("[Variant \"Crazyhouse\"] e4 d5 exd5 Qxd5 N@e4 Qa5 e5 *").at(0).suggestions.at(0).replacement,
            "P@e4");
}

RC_GTEST_PROP(Repair, GivesAValidGameOrSaysWhyNot, (std::uint64_t seed)) {
  Dice dice(seed);
  const RandomGame game = dice.game_of_any_variant(10);
  std::vector<std::string> words = game.sans();
  words.insert(words.begin() + static_cast<std::ptrdiff_t>(dice.below(words.size() + 1)),
               dice.one_of(std::vector<std::string>{"??", "Nc", "?4", "Kh4", "e5 (Qa5 (d9))", "O-O", "e2e4e5", "P@e4",
                                                    "{a}", "7..."}));
  words[dice.below(words.size())] = dice.one_of(words);
  std::string pgn = game.tags();
  for (const std::string& word : words) pgn += word + ' ';
  pgn += '*';

  rewrite::Repairer repairer({});
  const auto take = [&](const lint::JudgedGame& written) {
    const rewrite::RepairedGame repaired =
        repairer.take(written, dice.below(2) == 0 ? std::nullopt : std::optional<std::string_view>(pgn));
    RC_ASSERT(repaired.text.has_value() == !repaired.moves.empty());
    if (written.is_valid) RC_ASSERT(!repaired.text);
    if (!written.is_valid && !repaired.text) RC_ASSERT(!repaired.remarks.empty());
    if (repaired.text) RC_ASSERT(replay(*repaired.text).games.at(0).valid);
    for (const rewrite::RepairedMove& move : repaired.moves)
      RC_ASSERT(written.section.text.substr(move.offset).starts_with(move.written.value_or("")));
  };
  lint::Linter().lint({pgn}, {.suggest_repairs = false}, {.on_section = take});
}

TEST(Repair, OffersNothingWhereNothingFits) {
  EXPECT_THAT(check("e4 e5 Rh7 Qa1 Kd5 Bb1 *").at(0).suggestions, testing::IsEmpty());
  EXPECT_THAT(check("Nxg3+ *").at(0).suggestions, testing::IsEmpty());
}

}  // namespace
}  // namespace pgnlint::tests
