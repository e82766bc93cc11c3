#pragma once

#include <optional>

#include "game/result_signal.hpp"
#include "rewrite/repaired_line.hpp"

// What stands at the end of a sheet or of a board's record, and tells the result instead of a move.
namespace pgnlint::rewrite {

/// Nothing unless one of its moves is illegal. One king's move may also be a slip of the pen, which a capture or
/// another sheet makes the likelier.
std::optional<game::ResultSignal> illegal_signal_of(const game::Game& game, bool has_other_sheet);

/// A last word such as `remis` or `resigns`.
struct ClosingWord {
  std::size_t token;
  Span span;
  std::optional<Result> result;  // Else the side to move has resigned.
};

/// Nothing if it ends a sentence, which may well say the opposite.
std::optional<ClosingWord> closing_word_of(const game::Game& game);

/// Makes a comment of the word.
RepairedLine as_comment(const game::Game& game, const ClosingWord& word);

/// For a game whose whole main line is replayed.
Result result_told_by(const ClosingWord& word, const game::Game& game);

/// After its moves, or else in its tag.
Result known_result_of(const game::Game& game);

/// Gives a game this result, in its tag too.
text::Edits with_result(const game::Game& game, Result result);

}  // namespace pgnlint::rewrite
