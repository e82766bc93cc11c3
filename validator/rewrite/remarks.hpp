#pragma once

#include "repair/columns.hpp"

// What `repair` cannot settle, and so tells of.
namespace pgnlint::rewrite {

/// It goes on from "game 3", and points into that game's section.
struct Remark {
  std::uint32_t offset = 0;
  std::string text{};
};
using Remarks = std::vector<Remark>;

/// The other player's record of a game.
struct OtherSheet {
  repair::WrittenLine line;
  Result result;
};

/// For a valid game, which is never changed.
Remarks signs_of_lost_moves(const game::Game& game);

/// Each stretch in which no sheet can be read, if it is too long to be told from the moves around it.
Remarks unread_runs(const repair::WrittenLine& line, std::span<const repair::Column> columns);

/// Where the other sheet differs from a valid game, and the rest of the game does not show who is right.
Remarks disagreements(const game::Game& game, const OtherSheet& other);

}  // namespace pgnlint::rewrite
