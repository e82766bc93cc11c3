#include <fnmatch.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "config/path_pattern.hpp"
#include "text/wildcards.hpp"

namespace pgnlint::config {
namespace {

bool path_matches(const char* pattern, const char* path) { return PathPattern(pattern).matches(names_in(path)); }

TEST(PathPattern, MatchesAsGitignoreDoes) {
  for (const char* pattern :
       {"a.pgn", "*.pgn", "1990", "1990/", "old", "/old", "old/*", "old/**/a.pgn", "**/1990/*.pgn", "./old/1990"}) {
    EXPECT_TRUE(path_matches(pattern, "old/1990/a.pgn")) << pattern;
  }
  for (const char* pattern : {"b.pgn", "/1990", "1990/a.pgn", "old/*.pgn", "ol"})
    EXPECT_FALSE(path_matches(pattern, "old/1990/a.pgn")) << pattern;
}

TEST(PathPattern, GoesBackWhereAnEarlyMatchLeadsNowhere) {
  EXPECT_TRUE(path_matches("**/a/b/**/c", "a/a/b/a/b/d/c"));
  EXPECT_TRUE(path_matches("a/**/b/c", "a/b/b/c/d.pgn"));
  EXPECT_FALSE(path_matches("a/**/b/c", "a/b/d/c"));
  EXPECT_FALSE(path_matches("**/a/b", "b/a"));
}

TEST(PathPattern, KnowsSetsAndEscapes) {
  for (const char* pattern : {"r[0-9]*.pgn", "r1?x?.pgn", "r1\\[x\\].pgn", "*[]].pgn", "r1*\\.pgn"})
    EXPECT_TRUE(path_matches(pattern, "r1[x].pgn")) << pattern;
  for (const char* pattern : {"r1[x].pgn", "r1", "r1[*[x].pgn"})
    EXPECT_FALSE(path_matches(pattern, "r1[x].pgn")) << pattern;
}

std::string some_of(const std::vector<std::string>& pieces) {
  std::string text;
  for (int count = *rc::gen::inRange(0, 6); count > 0; --count) text += *rc::gen::elementOf(pieces);
  return text;
}

RC_GTEST_PROP(Wildcards, FitWhatFnmatchFits, ()) {
  for (int i = 0; i < 50; ++i) {
    const std::string pattern = some_of({"*", "*", "?", "a", "1", "-", "]", "\\*", "[a1]", "[!a]", "[^1]", "[0-9]",
                                         "[a-]", "[]a]", "[\\]]", "[[:digit:]*]"});
    const std::string name = some_of({"a", "1", "-", "]", "*"});
    RC_ASSERT(text::fits_wildcards(pattern, name) == (::fnmatch(pattern.c_str(), name.c_str(), 0) == 0));
  }
}

TEST(Wildcards, CountCharactersAndTakeAnOpenBracketAsItIs) {
  EXPECT_TRUE(text::fits_wildcards("H?bner [ä-ü]", "Hübner ö"));
  EXPECT_TRUE(text::fits_wildcards("[a*", "[ab"));
  EXPECT_FALSE(text::fits_wildcards("[a*", "a"));
}

}  // namespace
}  // namespace pgnlint::config
