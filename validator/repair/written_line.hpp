#pragma once

#include <vector>

#include "game/walk.hpp"

namespace pgnlint::repair {

/// The search looks this many moves past the one that has failed.
inline constexpr std::size_t furthest_ahead = 600;

/// The moves of one line of play as they are written. The first `sound` of them are legal, and the next is not.
struct WrittenLine {
  const chess::Rules& rules;
  const Language& language;
  chess::Position start;
  std::vector<WrittenMove> moves{};
  std::vector<Span> spans{};
  std::size_t sound = 0;
};

/// How many plies all the searches in one game may play. Work, unlike time, gives the same result on every run.
inline std::int64_t budget_for(const game::Game& game) {
  return std::min<std::int64_t>(2000 * static_cast<std::int64_t>(game.section.tokens.size()), 20'000'000);
}

/// The line in which a move has failed. Each token that is read is taken from `budget`.
WrittenLine line_around(const game::MoveSite& failed, const game::LineStart& start, std::int64_t& budget);

}  // namespace pgnlint::repair
