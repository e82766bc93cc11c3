#pragma once

#include <optional>

#include "collection/keyed_list.hpp"
#include "collection/match.hpp"
#include "game/game.hpp"
#include "text/locator.hpp"

namespace pgnlint::collection {

/// A move that a line plays, and not one that a variation offers beside it.
struct FirstChoice {
  Key position;
  chess::Move move;
  std::uint32_t ply;  // Among the plies of all lines.
  Location location;
};

/// Adds those of one side, in file order. The game starts at `offset` of the locator's text.
void sketch_choices(const game::Game& game, Color side, std::size_t offset, text::Locator& locator,
                    std::vector<FirstChoice>& choices);

/// The first choice in each position of one file.
class Repertoire {
 public:
  /// Each position gives at most one match.
  std::optional<Match> compare(const FirstChoice& choice, Place place);
  bool empty() const { return choices_.empty(); }

 private:
  struct Chosen {
    Place place;
    std::uint32_t column;
    chess::Move move;
    bool is_disputed;
  };

  KeyedList<Chosen> choices_;
};

}  // namespace pgnlint::collection
