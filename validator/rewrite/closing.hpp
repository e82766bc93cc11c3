#pragma once

#include <optional>

#include "rewrite/repaired_line.hpp"

// What stands at the end of a sheet or of a board's record, and tells the result instead of a move.
namespace pgnlint::rewrite {

/// Takes out the moves of an electronic board's signal. Nothing unless one of them is illegal.
std::optional<RepairedLine> without_signal(const game::Game& game);

/// A last word such as `remis` or `resigns`.
struct ClosingWord {
  std::size_t token;
  Span span;
  std::optional<Result> result;  // Else the side to move has resigned.
};

std::optional<ClosingWord> closing_word_of(const game::Game& game);

/// Makes a comment of the word.
RepairedLine as_comment(const game::Game& game, const ClosingWord& word);

/// For a game whose whole main line is replayed.
Result result_told_by(const ClosingWord& word, const game::Game& game);

/// Gives a game without a result this one, in its tag too.
text::Edits with_result(const game::Game& game, Result result);

}  // namespace pgnlint::rewrite
