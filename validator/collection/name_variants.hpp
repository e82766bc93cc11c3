#pragma once

#include <array>
#include <string>
#include <vector>

#include "collection/keyed_list.hpp"
#include "collection/match.hpp"
#include "collection/pairing.hpp"
#include "collection/spelling.hpp"

namespace pgnlint::collection {

/// The names that have been seen. Each two that seem to be one player's are told once.
class NameVariants {
 public:
  struct Player {
    const std::string& name;
    Color color;
    std::uint64_t fide_id;
    Place place;
  };

  void expect(const std::string& name, const Pairing& pairing) const {
    by_name_.expect(Digest(pairing.event).add(name).key());
  }
  void compare_by_id(const Player& player, std::vector<Match>& matches);
  void compare_with_copy(const Player& player, const Match& copy, std::vector<Match>& matches);
  void compare_in_event(const Player& player, const Pairing& pairing, std::vector<Match>& matches);

 private:
  struct Named {
    std::string name;
    Place place;
  };
  /// A player in one event.
  struct Entrant : Named {
    Spelling spelling;
    std::uint64_t event;
    std::uint64_t fide_id;
    std::int64_t rating;
    std::uint64_t rounds;  // A bit for each.

    bool may_be(const Entrant& other) const;
  };

  void tell(const Player& player, const Named& other, NameEvidence evidence, std::vector<Match>& matches);

  KeyedList<Named> by_id_;
  KeyedList<bool> told_;
  std::vector<Entrant> entrants_;
  KeyIndex by_name_;
  KeyIndex by_spelling_;
};

}  // namespace pgnlint::collection
