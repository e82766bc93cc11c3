#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "editing/open_text.hpp"
#include "support/random_games.hpp"
#include "text/phrase.hpp"

namespace pgnlint::editing {
namespace {

const config::Policy& defaults() {
  static const config::Policy policy({}, {.suggest_repairs = false});
  return policy;
}

OpenText typed(std::string_view text) { return {"a.pgn", "a.pgn", text, OpenText::Kind::characters, defaults()}; }

MoveTree tree_at(std::string_view text, std::uint64_t offset = 0) {
  return typed(text).inspect({.at = offset, .wants_tree = true}).game.value().tree.value();
}

std::string revised(std::string text, const Revision& revision) {
  std::for_each(revision.edits.rbegin(), revision.edits.rend(), [&](const Edit& edit) {
    text.replace(edit.bytes.begin, edit.bytes.end - edit.bytes.begin, edit.replacement);
  });
  return text;
}

RC_GTEST_PROP(MoveTree, PlaysEachMoveInThePositionOfTheOneThatItAnswers, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const tests::RandomGame played = dice.game(Variant::standard, 60);
  const std::string game = dice.decorated(played);
  const MoveTree tree = tree_at(game, game.find_first_not_of(" \t\r\n"));
  std::vector<std::string> main_line{tree.start.value().fen};
  for (const ShownMove& move : tree.moves) {
    if (move.depth == 0) main_line.push_back(move.position.fen);
  }
  RC_ASSERT(main_line == played.fens());
  for (const ShownMove& move : tree.moves) {
    const std::string& before = (move.previous ? tree.moves[*move.previous].position : tree.start.value()).fen;
    const std::string san = move.name.substr(move.name.find(' ') + 1);
    const std::string alone = text::phrase("[FEN \"{}\"] {} *", before, san);
    RC_ASSERT(tree_at(alone).moves.at(0).position.fen == move.position.fen);
  }
}

TEST(MoveTree, EndsEachLineAtItsFirstMoveThatIsNotLegal) {
  std::vector<std::string> links;
  const MoveTree tree = tree_at("1. e4 (1. Ke2 d5) (1. d4 xx 2. c4) e5 2. Ke3 (2. Ke2) Nc6 *");
  for (const ShownMove& move : tree.moves)
    links.push_back((move.previous ? tree.moves[*move.previous].name : "start") + (move.is_played ? " > " : " ? ") +
                    move.name);
  EXPECT_EQ(links, (std::vector<std::string>{"start > 1. e4", "start ? 1. Ke2", "start > 1. d4", "1. d4 ? 1... xx",
                                             "1. e4 > 1... e5", "1... e5 ? 2. Ke3", "1... e5 > 2. Ke2"}));
}

TEST(OpenText, FindsEachGameOfALongTextFromItsFirstByteAndItsLast) {
  std::string text;
  for (int i = 0; i < 40; ++i)
    text += "[Event \"" + std::to_string(i) + "\"]\n\n{" + std::string(8000, 'x') + "} 1. e4 *\n\n";
  const std::vector<GameEntry> outline = typed(text).inspect({.wants_outline = true}).outline;
  ASSERT_EQ(outline.size(), 40U);
  for (const GameEntry& game : outline) {
    EXPECT_EQ(tree_at(text, game.bytes.begin).entry.title, game.title);
    EXPECT_EQ(tree_at(text, game.bytes.end).entry.title, game.title);
  }
}

TEST(OpenText, GivesItsRewritesAsEdits) {
  const std::string text = "\uFEFF1. e4 {é} e5 2. Ngf3 *\n\n1. e4 e5 2. Nf4 Nc6 3. Nxe5 Nxe5 *\n";
  EXPECT_EQ(revised(text, typed(text).safe_fixes()),
            "\uFEFF1. e4 {é} e5 2. Nf3 *\n\n1. e4 e5 2. Nf4 Nc6 3. Nxe5 Nxe5 *\n");
  EXPECT_EQ(revised(text, typed(text).repair()),
            "\uFEFF1. e4 {é} e5 2. Ngf3 *\n\n1. e4 e5 2. Nf3 {written: Nf4} Nc6 3. Nxe5 Nxe5 *\n");
}

TEST(Characters, NameOnlyAnEncodingThatIsKnown) {
  const auto read = [](std::string_view bytes) {
    return OpenText("a.pgn", "a.pgn", bytes, OpenText::Kind::bytes, defaults()).characters();
  };
  EXPECT_TRUE(read("{ü} *").is_utf8);
  EXPECT_EQ(read("{\xFC} *").text, "{ü} *");
  EXPECT_FALSE(read("{\xFC} *").is_utf8);
  EXPECT_EQ(read("{\xFC} *").encoding, "");
  const Characters wide = read({"\xFF\xFE*\0\n\0", 6});
  EXPECT_EQ(wide.text, "*\n");
  EXPECT_NE(wide.encoding, "");
  EXPECT_TRUE(wide.is_reversible);
  EXPECT_NE(read("\x1F\x8B").trouble.find("compressed"), std::string::npos);
  EXPECT_EQ(in_encoding("ü", "windows-1252"), "\xFC");
  EXPECT_EQ(in_encoding("üЖ", "windows-1252"), std::nullopt);
}

}  // namespace
}  // namespace pgnlint::editing
