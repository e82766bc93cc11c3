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
    std::uint32_t pairs = 0;        // Each counts once a round.
    std::uint32_t later_games = 0;  // Of a pair in its round, which were taken for those of a match.
    std::uint32_t boards = 0;
    std::uint32_t shared_boards = 0;

    bool has_matches(const Seating& seating) const { return seating.is_in_match || 2 * later_games >= pairs; }
  };
  struct Pair {
    Place place;
    std::uint64_t white;
    std::uint64_t moves;
    std::uint64_t subround;
    std::uint64_t time_control;
    std::uint16_t day;
    Result result;
  };
  struct Board {
    Place place;
    std::uint64_t surnames;
    std::uint16_t day;
  };

  std::optional<Match> compare_pair(const Pair& pair, const Seating& seating, Event& event);
  bool is_later_game(const Pair& earlier, const Pair& pair, const Seating& seating, const Event& event);
  std::optional<Match> compare_board(const Board& board, const Seating& seating, Event& event);
  bool next_game_repeats_pair(const Seating& seating);

  KeyedList<Event> events_;
  KeyedList<std::uint32_t> pairs_in_rounds_;
  KeyedList<Pair> pairs_;
  KeyedList<Board> boards_;
};

}  // namespace pgnlint::collection
