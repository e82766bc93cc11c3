#pragma once

#include <optional>

#include "collection/keyed_list.hpp"
#include "collection/match.hpp"
#include "collection/names.hpp"
#include "game/game.hpp"

namespace pgnlint::collection {

/// Who played a game and when, and how it ended. A part that is not known is 0.
struct Billing {
  Surname white{};
  Surname black{};
  std::uint64_t result : 2 = 0;
  // Only for a short game:
  std::uint64_t round : 16 = 0;  // Hashes.
  std::uint64_t subround : 8 = 0;
  std::uint64_t year : 12 = 0;
  std::uint64_t month : 4 = 0;
  std::uint64_t day : 5 = 0;
  std::uint64_t second : 17 = 0;  // Of the day, from 1.

  bool has_players() const { return white.is_known() || black.is_known(); }
};

struct PlaySketch {
  Digest moves{};  // With the start.
  Billing billing{};
  bool is_long = false;  // Too long for two pairs of players to play it.
};

bool has_players(const game::Game& game);
/// For a valid game of PGN.
PlaySketch sketch_play(const game::Game& game);

/// The games that have been seen, by their moves.
class Duplicates {
 public:
  void expect(const PlaySketch& play) const { games_.expect(play.moves.key()); }
  /// The first game that is the same, or else the first with the same moves. Remembers this one, unless it is a copy.
  std::optional<Match> compare(const PlaySketch& play, Place place);

 private:
  struct Seen {
    Billing billing;
    Place place;
  };

  KeyedList<Seen> games_;
};

}  // namespace pgnlint::collection
