#pragma once

#include <vector>

#include "game/walk.hpp"
#include "repair/words.hpp"

namespace pgnlint::repair {

/// The search looks this many words before and after the one that has failed.
inline constexpr std::size_t furthest_back = 400;
inline constexpr std::size_t furthest_ahead = 600;

/// One line of play as it is written, without its variations.
struct WrittenLine {
  const chess::Rules* rules;
  const Language* language;
  chess::Position start;
  std::uint32_t plies_before = 0;
  std::vector<Word> words{};
  std::size_t failed = 0;  // The words before this one are legal moves, or question marks.
  bool is_cut = false;     // It goes on after its last word.
  std::size_t tokens_read = 0;

  /// The number that a ply of this line has in its game, from 1.
  std::uint32_t number_of(std::size_t ply) const { return plies_before + static_cast<std::uint32_t>(ply) + 1; }
  std::string spelling(const San& san) const { return to_string(san, *language); }
  /// The legal move that a word names here.
  std::optional<chess::Move> move_named(std::size_t word, const chess::Position& position) const;
};

/// The line in which a word has failed. Nothing if that is no slip, but markup, another language, or a variation that
/// stands in the wrong place.
std::optional<WrittenLine> line_around(const game::MoveSite& failed, const game::LineStart& start);
/// The game must have a start position.
WrittenLine main_line_of(const game::Game& game);

}  // namespace pgnlint::repair
