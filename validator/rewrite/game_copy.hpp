#pragma once

#include <string>

#include "lint/linter.hpp"

// What a game that is copied as it was written needs, to read the same among other games.
namespace pgnlint::rewrite {

/// What must follow its last word, so that it runs into no other game and `check` still finds why it had no end.
/// Empty for one that has its result.
std::string closing_of(const lint::JudgedGame& game, bool is_valid);

/// A move as it is written, but for its piece letters.
std::string in_english(const reader::Section& section, const Token& move);

/// A game in one language's letters, for a file that is read in another's.
std::string translated(std::string_view game, const Language& from, const Language& to);

}  // namespace pgnlint::rewrite
