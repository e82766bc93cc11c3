#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "collection/digest.hpp"
#include "collection/names.hpp"
#include "game/game.hpp"

namespace pgnlint::collection {

/// Where a pair sits. All are hashes.
struct Seat {
  std::uint64_t round = 0;  // With the event. 0 if it has no number.
  std::uint64_t board = 0;  // 0 if none is named.
  std::uint64_t pair = 0;   // Whatever the colors. 0 unless both are somebody.
};

/// Who meets whom in an event.
struct Pairing {
  struct Player {
    std::uint64_t name = 0;  // A hash of all of it, for brothers share a surname. 0 for nobody.
    Surname surname{};
  };

  Digest event{};
  std::optional<std::uint64_t> round{};
  std::uint16_t day = 0;  // Roughly, in its year. 0 if it is not known.
  std::array<std::int64_t, 2> ratings{};
  std::array<Player, 2> players{};  // Only after `add_players`.
};

/// A pairing's place in its round.
struct Seating {
  Seat seat{};
  std::uint64_t subround = 0;  // A hash of what follows the period, which counts boards, matches or games.
  bool has_board_tag = false;
  std::uint64_t time_control = 0;  // A hash. A tie-break has another.
  bool has_moves = false;
  bool is_in_match = false;  // By the event's name.
  Seat next{};               // Of the file's next game.
};

/// Such as `NN` or `bye`.
bool stands_for_nobody(std::string_view name);

Pairing::Player player_of(const game::Game& game, Color color);

/// 0 without one.
std::uint64_t fide_id_of(const game::Game& game, Color color);

// These need only the tags.

/// Nothing without an event, or for one where a player may well meet many at once or change ratings.
std::optional<Pairing> sketch_pairing(const game::Game& game);
void add_players(const game::Game& game, Pairing& pairing);
Seating sketch_seating(const game::Game& game, const Pairing& pairing);

/// A league has a new rating list every month, and a club holds an event of one name many times a year.
inline bool is_same_sitting(std::uint16_t day, std::uint16_t other) {
  constexpr int longest_tournament = 25;
  return day == 0 || other == 0 || std::abs(day - other) <= longest_tournament;
}

}  // namespace pgnlint::collection
