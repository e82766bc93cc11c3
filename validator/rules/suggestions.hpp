#pragma once

#include "game/move_site.hpp"

namespace pgnlint::lint {

/// Where the line of play starts in which a move has failed.
struct LineStart {
  std::size_t token;
  std::uint32_t plies;
  const chess::Position& position;
};

/// How many plies all the searches in one game may play. Work, unlike time, gives the same result on every run.
inline std::int64_t repair_budget(const Game& game) {
  return std::min<std::int64_t>(2000 * static_cast<std::int64_t>(game.section.tokens.size()), 20'000'000);
}

/// Looks for the one change, at the failed move or earlier in its line, that makes the rest legal.
/// Adds the best three to the fault.
void suggest_repairs(const MoveSite& failed, const LineStart& start, std::int64_t& budget, Fault& fault);

}  // namespace pgnlint::lint
