#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>

#include "collection/kept_games.hpp"
#include "collection/key_index.hpp"

namespace pgnlint::collection {

/// The games that have been seen, by their moves.
class Duplicates {
 public:
  struct Verdict {
    /// The first game that is the same, or else the same but for a name's spelling, or else has the same moves.
    std::optional<Match> twin;
    std::optional<std::uint32_t> number;  // Among the kept games. None if an earlier copy has its result.
  };

  void expect(const PlaySketch& play) const { by_moves_.expect(play.moves.key()); }
  Verdict compare(const PlaySketch& play, Place place, bool wants_spellings, KeptGames& games);

 private:
  /// What the copies of a game have added. Else one game of `Arvel` would be a copy both of Tom's and of Tim's.
  struct Learned {
    std::array<std::string, 2> players;
    std::optional<Occasion> occasion;
  };

  KeptGame with_learned(std::uint32_t number, KeptGame game) const;
  void learn_from_copy(std::uint32_t number, const KeptGame& game, const PlaySketch& copy);

  KeyIndex by_moves_;
  std::unordered_map<std::uint32_t, Learned> learned_;
};

}  // namespace pgnlint::collection
