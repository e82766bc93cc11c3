#pragma once

#include <optional>
#include <string>

#include "collection/digest.hpp"
#include "game/game.hpp"

// What tells two games with the same moves apart.

namespace pgnlint::collection {

/// Players repeat a shorter game, as a draw by agreement or a trap.
inline constexpr std::uint32_t plies_of_unique_game = 40;
/// Two pairs of players may play a shorter one.
inline constexpr std::uint32_t plies_of_unique_moves = 60;

/// Where and when a game was played. A part that is not known is 0.
struct Occasion {
  std::uint64_t event = 0;  // Hashes.
  std::uint64_t site = 0;
  std::uint64_t round = 0;
  std::uint64_t subround = 0;
  std::uint32_t second = 0;  // Of the day, from 1.
  std::uint16_t year = 0;
  std::uint8_t month = 0;
  std::uint8_t day = 0;

  bool operator==(const Occasion&) const = default;
};

Occasion occasion_of(const game::Game& game);
/// Whether they agree in all that both know.
bool may_be_one(const Occasion& one, const Occasion& other);
void fill_in(Occasion& vague, const Occasion& other);
void add_to(Digest& digest, const Occasion& occasion);

/// As it is written, up to 65,535 bytes.
std::string player_in(const game::Game& game, game::TagName tag);

}  // namespace pgnlint::collection
