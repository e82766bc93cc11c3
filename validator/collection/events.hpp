#pragma once

#include <optional>

#include "collection/keyed_list.hpp"
#include "collection/match.hpp"
#include "collection/pairing.hpp"

namespace pgnlint::collection {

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
