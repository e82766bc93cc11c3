#pragma once

#include <functional>

#include "game/game.hpp"

namespace pgnlint::lint {

struct Step {
  const Ply& ply;
  const chess::Position& before;
  const chess::Position& after;
  std::uint32_t variation;  // 0 on the main line. Variations count from 1 in file order.
};

/// Visits the plies that were replayed, in file order.
void walk(const Game& game, bool with_variations, const std::function<void(const Step&)>& visit);

}  // namespace pgnlint::lint
