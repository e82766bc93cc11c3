#pragma once

#include <optional>

#include "collection/kept_games.hpp"
#include "collection/key_index.hpp"

namespace pgnlint::collection {

inline constexpr std::size_t most_unlike_plies = 4;

/// The games that have been seen, by what a copy with a few other plies would still share with them.
class NearCopies {
 public:
  /// 0 for one that a game is too short for.
  struct Hashes {
    std::uint64_t first_plies = 0;
    std::uint64_t players = 0;
    std::uint64_t last_plies = 0;  // Stands in for the players where those have played many games.
  };
  static Hashes hashes_of(const PlaySketch& play);

  void expect(const Hashes& hashes) const;
  /// The nearest copy that has other plies, if there is one. Remembers this game, which has this number.
  std::optional<Match> compare(const PlaySketch& play, const Hashes& hashes, std::uint32_t number, Comparisons wanted,
                               const KeptGames& games);

 private:
  KeyIndex index_;
};

}  // namespace pgnlint::collection
