#pragma once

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
  void compare_whole(const Sketch& sketch, Place place, std::vector<Match>& matches);

  std::vector<File> files_;
  Duplicates duplicates_;
  KeyedList<Place> last_positions_;
  Events events_;
  Repertoire repertoire_;
};

}  // namespace pgnlint::collection
