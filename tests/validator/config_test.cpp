#include <gtest/gtest.h>

#include "config/path_pattern.hpp"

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

}  // namespace
}  // namespace pgnlint::config
