#include <gtest/gtest.h>

#include "config/path_pattern.hpp"

namespace pgnlint::config {
namespace {

TEST(PathPattern, MatchesAsGitignoreDoes) {
  for (const char* pattern :
       {"a.pgn", "*.pgn", "1990", "1990/", "old", "/old", "old/*", "old/**/a.pgn", "**/1990/*.pgn", "./old/1990"}) {
    EXPECT_TRUE(path_matches(pattern, "old/1990/a.pgn")) << pattern;
  }
  for (const char* pattern : {"b.pgn", "/1990", "1990/a.pgn", "old/*.pgn", "ol"})
    EXPECT_FALSE(path_matches(pattern, "old/1990/a.pgn")) << pattern;
}

}  // namespace
}  // namespace pgnlint::config
