#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "collection/match.hpp"
#include "collection/play_sketch.hpp"

namespace pgnlint::collection {

/// A `PlaySketch` in little room. Its views hold as long as the games are kept.
struct KeptGame {
  struct Head {
    Place place;
    std::uint32_t moves;  // Some bits of their digest, which a `KeyIndex` does not keep.
    std::uint16_t year;
    std::uint16_t round;
    std::array<std::uint16_t, 3> sizes;  // Of the names and the plies.
    Result result;
    bool has_occasion;
  };

  Head head;
  std::optional<Occasion> occasion;
  std::array<std::string_view, 2> players;
  std::string_view plies;

  static std::uint32_t bits_of(Digest moves) { return static_cast<std::uint32_t>(moves.value()); }
  Match as_match(Comparison kind) const {
    return {.kind = kind,
            .place = head.place,
            .result = head.result,
            .players = {std::string(players[0]), std::string(players[1])},
            .plies = static_cast<std::uint32_t>(plies.size())};
  }
};

class KeptGames {
 public:
  /// Returns a number by which it is found again. Later games have higher ones.
  std::uint32_t add(const PlaySketch& play, Place place);
  KeptGame operator[](std::uint32_t number) const;

 private:
  // A number counts units of 8 bytes. A block holds the largest game.
  static constexpr std::size_t unit = 8;
  static constexpr std::size_t units_in_block = 32768;
  using Block = std::array<char, unit * units_in_block>;

  std::vector<std::unique_ptr<Block>> blocks_;
  std::size_t free_units_ = 0;
};

}  // namespace pgnlint::collection
