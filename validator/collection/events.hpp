#pragma once

#include <optional>

#include "collection/keyed_list.hpp"
#include "collection/match.hpp"
#include "collection/names.hpp"
#include "game/game.hpp"

namespace pgnlint::collection {

/// Who meets whom in an event.
struct Pairing {
  struct Player {
    std::uint64_t name = 0;  // A hash of all of it, for brothers share a surname. 0 for nobody.
    Surname surname{};
    std::int64_t rating = 0;
  };

  Digest event{};
  std::optional<std::uint64_t> round{};
  std::uint16_t day = 0;  // Roughly, in its year. 0 if it is not known.
  std::array<Player, 2> players{};
};

/// Nothing without an event, or for one where a player may well meet many at once or change ratings.
std::optional<Pairing> sketch_pairing(const game::Game& game);

/// The opponents and ratings that the players of each event have had.
class Events {
 public:
  void compare(const Pairing& pairing, Comparisons wanted, Place place, std::vector<Match>& matches);

 private:
  struct Meeting {
    Surname opponent;
    Place place;
    std::uint16_t day;
  };
  struct Rating {
    Place place;
    std::uint32_t rating;
    std::uint16_t day;
  };

  std::optional<Match> compare_opponents(const Pairing& pairing, Color player, Place place);
  std::optional<Match> compare_ratings(const Pairing& pairing, Color player, Place place);

  KeyedList<Meeting> meetings_;
  KeyedList<Rating> ratings_;
};

}  // namespace pgnlint::collection
