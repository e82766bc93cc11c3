#pragma once

#include <functional>

#include "game/move_site.hpp"

namespace pgnlint::game {

struct Step {
  Ply ply;
  const chess::Position& before;
  const chess::Position& after;
  std::uint32_t variation;  // 0 on the main line. Variations count from 1 in file order.
};

/// Where a line of play starts.
struct LineStart {
  std::size_t token;
  std::uint32_t plies;
  const chess::Position& position;
};

/// Finds the positions of a game's record again, going forward in file order. What it returns holds until it moves on.
class Walker {
 public:
  /// The game must have a start position.
  explicit Walker(const Game& game) : game_(game), lines_{{*game.start, *game.start}} {}

  /// Goes on to this ply, and plays it. The plies that it passes over must be those of variations.
  Step play(const Ply& ply);
  /// Goes on to a fact about a move or a number.
  MoveSite site_of(const Fact& fact);
  LineStart start_of_line() const;

 private:
  struct Line {
    chess::Position before;  // The last ply.
    chess::Position after;
    std::uint32_t plies = 0;
    std::uint32_t variation = 0;
    std::uint32_t first_token = 0;
    std::uint32_t plies_at_start = 0;
  };

  Line& reach(std::uint32_t token, std::uint32_t plies_before);

  const Game& game_;
  std::vector<Line> lines_;  // The main line first.
  std::uint32_t next_token_ = 0;
  std::uint32_t next_ply_ = 0;
  std::uint32_t variations_ = 0;
};

/// Visits the plies that were replayed, in file order.
void walk(const Game& game, bool with_variations, const std::function<void(const Step&)>& visit);

}  // namespace pgnlint::game
