#pragma once

#include <vector>

#include "game/game.hpp"
#include "repair/clue.hpp"

namespace pgnlint::repair {

/// What stands where a move should.
struct Word {
  enum class Kind : std::uint8_t {
    move,
    fragment,
    question_marks,  // They may also belong to the move before them.
    prose,
  };

  Kind kind = Kind::move;
  std::size_t token = 0;  // Its first.
  Span span{};
  WrittenMove written{};  // Only for `Kind::move`.
  Clue clue{};
  /// By the move numbers around it: how many plies the words there fall short of, or exceed if negative.
  std::optional<int> plies_lacking{};
  bool follows_gap = false;  // The first word after the number that shows the lack.
};

/// Those that start in this token. The last may take in the tokens after it.
std::vector<Word> words_at(const game::Game& game, std::size_t index);

/// Whether a token is a piece of a comment, a tag or a web page. What follows it may be no moves at all.
bool is_markup(const reader::Section& section, const Token& token);

}  // namespace pgnlint::repair
