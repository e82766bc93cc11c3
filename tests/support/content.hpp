#pragma once

#include <string>
#include <vector>

#include "lint/settings.hpp"

namespace pgnlint::tests {

/// All that a person wrote in a text, free of its layout and spelling. Each list has a line for each item.
struct Content {
  std::vector<std::string> games{};  // Each one's start, end and result.
  std::vector<std::string> tags{};
  std::vector<std::string> moves{};    // With the parentheses of their variations.
  std::vector<std::string> remarks{};  // Each word of a comment and each NAG, with its place among the moves.
};

enum class Scope : std::uint8_t { all, valid_games };

/// Of valid games alone it has no remarks, for text between games may become one.
Content content_of(std::string_view text, const lint::Settings& settings, Scope scope = Scope::all);

/// The first item in which they differ, or nothing.
std::string difference(const Content& before, const Content& after);

}  // namespace pgnlint::tests
