#pragma once

#include "collection/duplicates.hpp"
#include "collection/events.hpp"
#include "collection/name_variants.hpp"
#include "collection/seats.hpp"
#include "collection/sketches.hpp"

namespace pgnlint::collection {

/// What is kept of all the games so far. It must be given them in their order.
class Ledger {
 public:
  void begin_file(std::string name);
  /// Adds the matches with earlier games, in the order of the sketches.
  void enter(const Sketches& sketches, std::vector<Match>& matches);

 private:
  struct File {
    std::string name;
    bool counts_texts = false;
  };

  Place place_at(std::uint64_t line) const;
  void expect(const Sketch& sketch) const;
  std::optional<Match> find_twin(const Sketch& sketch, Place place);
  void compare_names(const Sketch& sketch, Place place, const Match* copy, std::vector<Match>& matches);
  void compare_whole(const Sketch& sketch, Place place, std::vector<Match>& matches);

  std::vector<File> files_;
  KeptGames games_;
  Duplicates duplicates_;
  NearCopies near_copies_;
  NameVariants names_;
  Seats seats_;
  KeyedList<Place> last_positions_;
  Events events_;
  Repertoire repertoire_;
};

}  // namespace pgnlint::collection
