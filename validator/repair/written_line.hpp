#pragma once

#include <vector>

#include "game/walk.hpp"
#include "repair/clue.hpp"

namespace pgnlint::repair {

/// The search looks this many words before and after the one that has failed.
inline constexpr std::size_t furthest_back = 400;
inline constexpr std::size_t furthest_ahead = 600;

/// What stands where a move should.
struct Word {
  enum class Kind : std::uint8_t { move, fragment, question_marks, prose };

  Kind kind = Kind::move;
  std::size_t token = 0;
  Span span{};
  WrittenMove written{};  // Only for `Kind::move`.
  Clue clue{};
  /// By the move numbers around it: how many plies the words there fall short of, or exceed if negative.
  std::optional<int> plies_lacking{};
  bool follows_gap = false;  // The first word after the number that shows the lack.
};

/// One line of play as it is written, without its variations.
struct WrittenLine {
  const chess::Rules* rules;
  const Language* language;
  chess::Position start;
  std::uint32_t plies_before = 0;
  std::vector<Word> words{};
  std::size_t failed = 0;  // The words before this one are legal moves, or question marks.
  bool is_cut = false;     // It goes on after its last word.

  /// The legal move that a word names here.
  std::optional<chess::Move> move_named(std::size_t word, const chess::Position& position) const;
};

/// The line in which a word has failed. Nothing if that is no slip, but markup, another language, or a variation that
/// stands one move too early.
std::optional<WrittenLine> line_around(const game::MoveSite& failed, const game::LineStart& start);
/// The game must have a start position.
WrittenLine main_line_of(const game::Game& game);

}  // namespace pgnlint::repair
