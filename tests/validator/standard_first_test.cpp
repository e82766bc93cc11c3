#include "support/standard_first.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "pgnlint/pgn.hpp"
#include "support/random_games.hpp"

namespace pgnlint::tests {
namespace {

using reader::Format;
using Pieces = std::vector<std::string_view>;

/// Writes texts in the shape of the standard's grammar, without regard to chess, from pieces that tempt a heuristic.
/// Pieces may touch where they should not, so the grammar has the last word on each text.
class Writer {
 public:
  explicit Writer(std::uint64_t seed) : dice_(seed) {}

  std::string text(Format format) {
    text_.clear();
    if (format != Format::pgn) return position(format);
    for (std::size_t games = 1 + dice_.below(2); games > 0; --games) {
      for (std::size_t tags = dice_.below(2) * dice_.below(4); tags > 0; --tags) tag();
      elements(2);
      token(pick({"*", "*", "1-0", "0-1", "1/2-1/2"}));
    }
    token("");
    return text_;
  }

 private:
  std::string pick(const Pieces& pieces) { return std::string(dice_.one_of(pieces)); }

  std::string some(const Pieces& pieces, std::size_t most) {
    std::string text;
    for (std::size_t count = dice_.below(most + 1); count > 0; --count) text += pick(pieces);
    return text;
  }

  std::string remark() {
    const Pieces words{"a", " ", " e4 ", "1. ", "1-0", "*", "(", ")", "{", "{", ";", "%", "\"", "[A \"b\"]", "\xE9"};
    if (dice_.below(3) == 0) return pick({";", "\n%"}) + some(words, 3) + pick({"\n", "}\n", "} a\r"});
    return '{' + some(words, 3) + pick({"", "", "", "\n", "\n\n", "\n%", "\n[A \"b\"]\n"}) + some(words, 2) + '}';
  }

  void token(const std::string& token) {
    const Pieces gaps{"", " ", " ", " ", " ", "\n", "\n", "\n\n", "\r\n", "\r", "\t", "\v", "\n "};
    while (dice_.below(5) == 0) text_ += pick(gaps) + remark();
    text_ += pick(gaps) + token;
  }

  void tag() {
    const Pieces gaps{"", "", "", "", " ", " ", " ", "\n", "\t", "{c}", ";]\n", "\n%\n"};
    token('[' + pick(gaps) + pick({"Event", "Site", "A", "a_1", "1", "pgn", "code", "White", "Round"}) + pick(gaps) +
          '"' + some({"a", " ", "\\\"", "\\\\", "{", "}", ";", "]", "[", "'", "1-0", "\xE9"}, 4) + '"' + pick(gaps) +
          ']');
  }

  void elements(int depth) {  // NOLINT(misc-no-recursion): as deep as it is told.
    for (std::size_t count = dice_.below(dice_.below(10) == 0 ? 60 : 5); count > 0; --count) {
      const std::size_t kind = dice_.below(10);
      if (kind < 5) {
        token(
            pick({"e4", "e5", "b3", "e8", "a1=Q", "exd5", "bxc8=N", "Nf3", "Nbd7", "R1xe1", "Qa1b2", "O-O", "O-O-O"}) +
            pick({"", "", "", "+", "#"}) + pick({"", "", "", "!", "??", "!?"}));
      } else if (kind < 8) {
        token(pick({"1", "1", "2", "12", "1998", "001", "1234567"}) +
              pick({"", ".", ".", "..", "...", " .", ". ...", "\n."}));
      } else if (kind == 8 || depth == 0) {
        token(pick({"$0", "$1", "$146"}));
      } else {
        token("(");
        elements(depth - 1);
        token(")");
      }
    }
  }

  std::string position(Format format) {
    for (int rank = 0; rank < 8; ++rank)
      text_ += (rank > 0 ? "/" : "") + pick({"8", "4k3", "K7", "1p1P1n1Q", "rnbqkbnr"});
    text_ += pick({" w ", " b "}) + pick({"-", "KQkq", "Kq", "k"}) + pick({" -", " e3", " a6"});
    if (format == Format::fen) return text_ + pick({" 0", " 007", " 150"}) + pick({" 1", " 99999999"});
    for (std::size_t operations = dice_.below(4); operations > 0; --operations)
      text_ += pick({" bm", " c0", " Fifteen_letters"}) +
               some({" e4", " -3.5", " +1", " a\"b", " \"\"", " \"a; b\""}, 3) + ';';
    return text_;
  }

  Dice dice_;
  std::string text_;
};

RC_GTEST_PROP(Standard, IsReadAsItSaysWhateverTheText, (std::uint64_t seed)) {
  Writer writer(seed);
  for (const auto& [format, count] : {std::pair(Format::pgn, 200), {Format::fen, 10}, {Format::epd, 10}}) {
    int accepted = 0;
    for (int i = 0; i < count; ++i) {
      const std::string text = writer.text(format);
      if (!is_standard(text, format)) continue;
      ++accepted;
      if (const std::string departure = departure_from_standard(text, format); !departure.empty())
        RC_FAIL(departure + " in " + rc::toString(text));
    }
    RC_ASSERT(accepted > count / 3);
  }
}

TEST(Standard, GoesBeforeEachHeuristic) {
  for (const std::string_view text : {
           "1. e4 {a { b} e5 ; c }\n*",    // The second `}` is in a comment,
           "1. e4 {a { b} e5\n% c }\n*",   // an escape line,
           "1. e4 {a { b} * [A \"}\"] *",  // or a tag.
           "1. {a long\ncomment} e4 *",
           "$1 1 1 e4 e5 *",  // These are no prose.
           "e4*d4*",
           "e4{a}e5$1(c5;\n)*",
           "001. e4 002 *",  // Tokens end by themselves.
           "[A {b}\n%c\n\"d\"] *",
           "{\"a\": b} 1. e4 *",
           "%PDF-1.4\n[A \"b\"] *",
           "[A \"b\"]\n$1\n{\n[C \"d\"]\n} *",
       }) {
    ASSERT_TRUE(is_standard(text, Format::pgn)) << text;
    EXPECT_EQ(departure_from_standard(text, Format::pgn), "") << text;
    EXPECT_THAT(replay(text).games, testing::Not(testing::IsEmpty())) << text;
  }
}

TEST(Standard, GivesWayOnlyWithAFinding) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"e4 {lost\n[Event \"b\"]\nd4 {next} *", "unclosed-comment"},
      {"[Event \"a\"]\n\n[Event \"b\"]\ne4 *", "empty-game"},
      {"e4 {lost e5 {next} *", "unclosed-comment"},
      {"[Event \"a\"] [Round \"1\"]\n[Event \"b\"] [Round \"2\"]\ne4 *", "empty-game"},
      {"1. e4 e5 1. d4 *", "missing-result"},
      {"1. *e4* e5 *", "unreadable-text"},
      {"1. 5254 5755 *", "unreadable-text"},
      {"1997.05.11\n\n1. e4 *", "stray-text"},
      {"e4 1-0 1-0", "extra-result"},
      {"e4 1-0 0-1", "conflicting-results"},
      {"e4 *\n\n* * *\n\nd4 *", "stray-text"},
  };
  for (const auto& [text, rule] : cases) {
    ASSERT_TRUE(is_standard(text, Format::pgn)) << text;
    EXPECT_THAT(check(text), testing::ElementsAre(testing::Field(&Finding::rule, rule))) << text;
  }
}

}  // namespace
}  // namespace pgnlint::tests
