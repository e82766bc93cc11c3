#pragma once

#include <array>
#include <optional>
#include <string>

#include "collection/identity.hpp"
#include "game/game.hpp"

namespace pgnlint::collection {

/// What tells a game from its copies, and from others.
struct PlaySketch {
  Digest start{};
  Digest moves{};  // With the start.
  std::array<std::string, 2> players{};
  bool has_players = false;
  std::optional<Occasion> occasion{};  // Only for a game so short that its players may repeat it.
  Result result = Result::unknown;
  bool is_long = false;  // Too long for two pairs of players to play it.

  // Only where near copies are wanted:
  std::string plies{};  // The `ply_code` of each in the main line.
  std::uint16_t year = 0;
  std::uint16_t round = 0;  // A hash, with the event. 0 if either is not known.
};

/// A byte for a move as it is written. Two that differ only in their piece, square or origin never have the same.
inline char ply_code(const San& san) {
  return static_cast<char>(san.to.index() + 65 * index_of(san.role) + 17 * san.origin.code() + 9 * index_of(san.form) +
                           33 * index_of(san.promoted_to));
}

bool has_players(const game::Game& game);

/// For a valid game of PGN.
PlaySketch sketch_play(const game::Game& game);
void add_plies(const game::Game& game, PlaySketch& play);

}  // namespace pgnlint::collection
