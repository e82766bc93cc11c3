// This program links with nothing of the project's: the standard's productions stand alone.

#include <gtest/gtest.h>

#include <tao/pegtl/contrib/analyze.hpp>

#include "standard/epd.hpp"
#include "standard/fen.hpp"
#include "standard/pgn.hpp"

namespace pgnlint::standard {
namespace {

using Texts = std::initializer_list<std::string_view>;

template <typename Rule>
void expect_language(Texts accepted, Texts rejected, const std::string& before = "") {
  for (const std::string_view text : accepted) EXPECT_TRUE(is_wholly<Rule>(before + std::string(text))) << text;
  for (const std::string_view text : rejected) EXPECT_FALSE(is_wholly<Rule>(before + std::string(text))) << text;
}

TEST(Standard, HasNoLoopWithoutProgress) {
  EXPECT_EQ(pegtl::analyze<pgn_database>(), 0U);
  EXPECT_EQ(pegtl::analyze<fen_record>(), 0U);
  EXPECT_EQ(pegtl::analyze<epd_record>(), 0U);
}

TEST(Standard, CommentsDoNotNestAndHideEachOther) {
  expect_language<pgn_database>({"{a { b} *", "{a ; b} *", "; a { b\n*", "; a } b\r*", "{}{\n}*{c}"},
                                {"{a {b} c} *", "{a *", "} *", "e{c}4 *"});
}

TEST(Standard, EscapesOnlyInTheFirstColumn) {
  expect_language<pgn_database>({"%a {\n*", "e4\n%a\r\n%b\n*", "*\n%"}, {" %a\n*", "e4 %a\n*", "{}%a\n*"});
}

TEST(Standard, TagPairsHaveFourTokens) {
  expect_language<tag_pair>(
      {R"([A "b"])", R"([A""])", "[A {c}\n%d\n\"b\" ;e\n]", "[\n A_1\t\"b\"\r\n]", R"([1 "a \"b\" \\ {;]"])"},
      {R"([A b])", R"([A "b")", R"([_A "b"])", R"([A-B "c"])", R"([A "b\c"])", R"([A "b"c"])", "[A \"b\nc\"]"});
}

TEST(Standard, MoveNumbersHaveAnyPeriods) {
  expect_language<move_number_indication>({"1", "1.", "12...", "1 .", "1. ...", "007."}, {"0", "00.", ".", "1a", "1,"});
}

TEST(Standard, SanHasOneSpelling) {
  expect_language<san_move>(
      {"e4", "exd5", "e8=Q", "bxa1=N#", "Nf3", "Nxf3+", "Ngf3", "N1xf3", "Qa1b2", "Qa1xb2+!?", "O-O", "O-O-O#", "e4??"},
      {"e9", "e2e4", "e2-e4", "ed5", "xd5", "e8Q", "e8=K", "Pe4", "nf3", "Sf3", "N@f3", "0-0", "--", "Nf3++", "e4!!!",
       "e4!+", "Nf3=Q"});
}

TEST(Standard, AGameIsTagsElementsAndOneMarker) {
  expect_language<pgn_database>(
      {"", "*", "[A \"b\"][C \"d\"]1.e4$1(1.d4(1.c4))e5 1/2-1/2", "e4*d4*", "1-0 0-1", "() $300 2 *"},
      {"e4", "[A \"b\"]", "e4 [A \"b\"] *", "e4 (d4 *", "e4 ) *", "e4 (d4 1-0) *", "1e4 *", "e4e5 *", "e4 . *",
       "e4 ! *", "e4 1/2", "e4 1-00", "e4 $ *", "e4 <> *"});
}

TEST(Standard, AFenHasSixFields) {
  expect_language<fen_record>(
      {"4K3 w KQkq - 0 1", "PPP1pppp b Kq e3 12 34"},
      {"4K3 w - -", "44 w - - 0 1", "9 w - - 0 1", "8/8 w - - 0 1", "8 W - - 0 1", "8 w QK - 0 1", "8 w HA - 0 1",
       "8 w  - 0 1", "8 w - e4 0 1", "8 w - - -1 1", "8 w - - 0 0", "8  w - - 0 1", "8[] w - - 0 1"},
      "4k3/8/8/8/8/8/8/");
}

TEST(Standard, EpdOperationsEndInSemicolons) {
  expect_language<epd_record>({"", " noop;", " bm e4 Nf3; id \"a; b\";", " Fifteen_letters -3.5;"},
                              {" 0 1", " bm e4", " bm e4 ;", " bm e4;id a;", " id \"a;", " 1a;", " Sixteen_letters_;"},
                              "4k3/8/8/8/8/8/8/4K3 w - -");
}

}  // namespace
}  // namespace pgnlint::standard
