#pragma once

#include "collection/near_copies.hpp"
#include "collection/pairing.hpp"
#include "collection/repertoire.hpp"

namespace pgnlint::collection {

struct Wanted {
  Comparisons comparisons{};
  std::optional<Color> side{};  // Whose choices are compared.
};

template <typename... Kinds>
bool has_any(Comparisons comparisons, Kinds... kinds) {
  return (comparisons.has(kinds) || ...);
}

/// All that is compared of one game. It outlives the game's record.
struct Sketch {
  Site site{};
  std::uint64_t line = 0;
  std::optional<std::uint64_t> text_number{};  // In a column. It stands for every line.
  Comparisons wanted{};
  std::optional<PlaySketch> play{};
  NearCopies::Hashes hashes{};
  std::optional<Key> last_position{};
  std::optional<Pairing> pairing{};
  Seating seating{};
  std::array<std::uint64_t, 2> fide_ids{};
  std::size_t choices_end = 0;
};

/// Those of some games of one file. Making them needs no other game, so each worker makes its own.
struct Sketches {
  std::vector<Sketch> games{};
  std::vector<FirstChoice> choices{};

  /// The game starts at `site.offset` of the locator's text. Of an invalid one only the choices count.
  void add(const game::Game& game, bool is_valid, const Wanted& wanted, Site site, text::Locator& locator,
           std::optional<std::uint64_t> text_number);
  void clear() {
    games.clear();
    choices.clear();
  }
};

}  // namespace pgnlint::collection
