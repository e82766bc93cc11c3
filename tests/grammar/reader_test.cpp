#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <tao/pegtl/contrib/analyze.hpp>

#include "reader/productions.hpp"
#include "reader/read_fen.hpp"
#include "reader/read_move.hpp"
#include "reader/section.hpp"
#include "recovery/fen.hpp"
#include "support/random_games.hpp"

namespace pgnlint::reader {
namespace {

using testing::ElementsAre;
using Texts = std::vector<std::string>;

Texts games_in(std::string_view text) {
  SectionReader reader;
  Texts games;
  for (std::size_t start = 0; start < text.size();) {
    const Section section = reader.read(text, start, Format::pgn, english());
    if (section.kind != SectionKind::interlude) games.emplace_back(trim(section.text));
    start += section.text.size();
  }
  return games;
}

Texts tokens_in(std::string_view text) {
  SectionReader reader;
  const Section section = reader.read(text, 0, Format::pgn, english());
  Texts tokens;
  for (const Token& token : section.tokens) tokens.emplace_back(section.text_of(token));
  return tokens;
}

TEST(Grammar, HasNoLoopWithoutProgress) {
  EXPECT_EQ(tao::pegtl::analyze<section>(), 0U);
  EXPECT_EQ(tao::pegtl::analyze<recovery::position_line>(), 0U);
}

TEST(Grammar, SplitsSelfEndingTokens) {
  EXPECT_THAT(tokens_in("1.e4!?$1{a;b}(1...c5;x{\n)2 . Nf3*"),
              ElementsAre("1.", "e4", "!?", "$1", "{a;b}", "(", "1...", "c5", ";x{", ")", "2 .", "Nf3", "*"));
}

TEST(Grammar, EndsAGameAtItsResultOrATag) {
  EXPECT_THAT(games_in("1. e4 * 1. d4 *"), ElementsAre("1. e4 *", "1. d4 *"));
  EXPECT_THAT(games_in("1. e4\n[A \"b\"] *"), ElementsAre("1. e4", "[A \"b\"] *"));
  EXPECT_THAT(games_in("[A \"1\"]\n\n[A \"2\"] *"), ElementsAre("[A \"1\"]", "[A \"2\"] *"));
  EXPECT_THAT(games_in("[A \"1\"]\r\r[A \"2\"] *"), testing::SizeIs(2));
  EXPECT_THAT(games_in("[A \"1\"]\n\n[B \"2\"] *"), testing::SizeIs(1));
  EXPECT_THAT(games_in("[A \"1\"]\nnote\n[B \"2\"] *"), testing::SizeIs(1));
}

TEST(Grammar, KeepsATagInACommentOnlyIfTheCommentClosesSoon) {
  const std::string start = "1. e4 {a\n[A \"b\"]\n";
  EXPECT_THAT(games_in(start + "} *"), testing::SizeIs(1));
  EXPECT_THAT(games_in(start + "1. d4 {c} *"), testing::SizeIs(2));
  EXPECT_THAT(games_in(start + std::string(recovery::brace_window - 20, ' ') + "} *"), testing::SizeIs(1));
  EXPECT_THAT(games_in(start + std::string(recovery::brace_window, ' ') + "} *"), testing::SizeIs(2));
}

TEST(Grammar, ReadsEverySanFormInBothLoops) {
  for (const std::string san :
       {"e4", "exd5", "e8=Q", "bxa1=N", "Nf3", "Nxf3", "Ngf3", "N1f3", "Qa1xb2", "O-O", "O-O-O", "P@e4", "Q@h7"}) {
    for (const std::string& move : {san, san + '+', san + '#'}) {
      for (const std::string& text : {"1. " + move + " *", "1. " + move + std::string(200, ' ') + '*'}) {
        SectionReader reader;
        const Token token = reader.read(text, 0, Format::pgn, english()).tokens[1];
        EXPECT_EQ(token.kind, TokenKind::move) << move;
        EXPECT_EQ(to_string(token.san), move);
        EXPECT_EQ(read_move(move, english())->san, token.san) << move;
        EXPECT_TRUE(read_move(move, english())->deviations.empty()) << move;
      }
    }
  }
}

TEST(Grammar, RemembersAMoveOnlyForItsLanguage) {
  const std::string text = "1. e4 e5 2. Rd1 Rd1" + std::string(200, ' ') + '*';
  SectionReader reader;
  for (const auto& [code, role] :
       {std::pair("en", Role::rook), {"fr", Role::king}, {"fi", Role::knight}, {"en", Role::rook}}) {
    const Section section = reader.read(text, 0, Format::pgn, *find_language(code));
    EXPECT_EQ(section.tokens[4].san.role, role) << code;
    EXPECT_EQ(section.tokens[5].san, section.tokens[4].san) << code;
  }
}

TEST(Grammar, ReadsAGameWholeWhereverItsBuffersGrow) {
  std::string tags;
  std::string moves;
  for (std::size_t count = 1; count <= 600; ++count) {
    tags += "[A \"\"]\n";
    moves += count % 2 == 0 ? "2.e4 {}" : "2.e4 ";
    const std::string text = tags + moves + " *" + std::string(200, ' ');
    SectionReader reader;
    const Section section = reader.read(text, 0, Format::pgn, english());
    ASSERT_EQ(section.tags.size(), count);
    ASSERT_EQ(section.tokens.size(), 2 * count + count / 2 + 1);
  }
}

TEST(Grammar, ReadsBrokenTags) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {R"([Event "a \"b\" \\"])", "Event", R"(a "b" \)"},
      {R"([Event "3rd "Heron" Cup"])", "Event", R"(3rd "Heron" Cup)"},
      {R"([Event ""Heron""])", "Event", "Heron"},
      {"[Event “Heron”]", "Event", "Heron"},
      {"[Event 'Heron']", "Event", "Heron"},
      {R"([Event "Heron])", "Event", "Heron"},
      {R"([Event Heron"])", "Event", "Heron"},
      {R"([Event "Heron")", "Event", "Heron"},
      {R"(Event "Heron"])", "Event", "Heron"},
      {R"([[Event "Heron"]])", "Event", "Heron"},
      {"[Event \"Heron\r\nCup\"]", "Event", "Heron Cup"},
      {R"([Site "C:\games\"])", "Site", R"(C:\games\)"},
      {"[White O'Kelly]", "White", "O'Kelly"},
      {R"([Event The "Heron" Cup])", "Event", R"(The "Heron" Cup)"},
      {R"([White Elo "2100"])", "WhiteElo", "2100"},
  };
  for (const auto& [written, name, value] : cases) {
    const std::string text = std::string(written) + "\n[Round \"1\"]\n\n*";
    SectionReader reader;
    const Section section = reader.read(text, 0, Format::pgn, english());
    ASSERT_EQ(section.tags.size(), 2U) << written;
    EXPECT_EQ(base::tag_name(section.tags[0], text), name) << written;
    EXPECT_EQ(base::tag_value(section.tags[0], text), value) << written;
  }
}

TEST(Fen, NamesTheFieldThatCannotBeRead) {
  using Kind = FenError::Kind;
  const std::vector<std::tuple<std::string_view, Kind, std::string_view>> cases{
      {"8/8/8/8/8/8/8 w", Kind::rank_count, "8/8/8/8/8/8/8"},
      {"8/8/8/9/8/8/8/8 w", Kind::rank_length, "9"},
      {"8/8/8/7x/8/8/8/8 w", Kind::piece, "x"},
      {"8/8/8/8/8/8/8/8 x", Kind::turn, "x"},
      {"8/8/8/8/8/8/8/8 w KX", Kind::castling, "KX"},
      {"8/8/8/8/8/8/8/8 w - e9", Kind::en_passant, "e9"},
      {"8/8/8/8/8/8/8/8 w - - -1 1", Kind::counter, "-1"},
      {"8/8/8/8/8/8/8/8 w - - 0 1 2", Kind::extra_text, "2"},
      {"8/8/8/8/8/8/8/8[K] w", Kind::pocket, "[K]"},
  };
  for (const auto& [fen, kind, part] : cases) {
    const FenRecord record = read_fen(fen);
    ASSERT_TRUE(record.error) << fen;
    EXPECT_EQ(record.error->kind, kind) << fen;
    EXPECT_EQ(record.error->span.in(fen), part);
  }
}

RC_GTEST_PROP(Scan, VectorsAgreeWithBytes, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  std::string text(dice.below(100), 'a');
  for (char& c : text)
    c = dice.below(20) == 0 ? static_cast<char>(dice.below(256)) : dice.one_of(std::string_view("azAZ09_"));
  const char* end = text.data() + text.size();
  for (const char* begin = text.data(); begin <= end; ++begin) {
    RC_ASSERT(find_plain_end(begin, end) - begin == find_plain_end_bytewise(begin, end) - begin);
    RC_ASSERT(find_name_end(begin, end) - begin == find_name_end_bytewise(begin, end) - begin);
    RC_ASSERT((find_any<'9', '\xE9'>(begin, end) - begin) == (find_any_bytewise<'9', '\xE9'>(begin, end) - begin));
  }
}

}  // namespace
}  // namespace pgnlint::reader
