#pragma once

#include <vector>

#include "collection/keyed_list.hpp"
#include "collection/match.hpp"
#include "collection/pairing.hpp"
#include "collection/play_sketch.hpp"

namespace pgnlint::collection {

/// The pairs and boards of each event's rounds.
///
/// `3.2` is a board in one event, and the second game of a match in another. No tag tells which, so an event's earlier
/// games and the very next one decide.
class Seats {
 public:
  void compare(const Pairing& pairing, const Seating& seating, const PlaySketch& play, Place place,
               std::vector<Match>& matches);

 private:
  struct Event {
    std::uint32_t boards = 0;
    std::uint32_t shared_boards = 0;
    bool has_matches = false;  // A pair plays several games in one round.
  };
  struct Pair {
    Place place;
    std::uint64_t white;
    std::uint64_t moves;
    std::uint64_t subround;
    std::uint16_t day;
    Result result;
  };
  struct Board {
    Place place;
    std::uint64_t surnames;
    std::uint16_t day;
  };

  std::optional<Match> compare_pair(const Pair& pair, const Seating& seating, Event& event);
  std::optional<Match> compare_board(const Board& board, const Seating& seating, Event& event);
  bool next_game_repeats_pair(const Seating& seating);

  KeyedList<Event> events_;
  KeyedList<std::uint32_t> pairs_in_rounds_;
  KeyedList<Pair> pairs_;
  KeyedList<Board> boards_;
};

}  // namespace pgnlint::collection
