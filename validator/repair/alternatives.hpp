#pragma once

#include "repair/search.hpp"

namespace pgnlint::repair {

/// Another reading of a change's place.
struct Alternative {
  std::optional<San> played{};      // A move that is legal there. Without one, the sheet is right as it is written,
  std::optional<Change> instead{};  // and the slip is this one.
  const Repair* repair = nullptr;   // The one that reads it so.
};

/// Where the repairs that come close differ from the first.
class Alternatives {
 public:
  Alternatives(const WrittenLine& line, std::span<const Repair> repairs);

  /// For a change of the first repair. At most three, the likeliest first.
  std::vector<Alternative> to(const Change& change) const;

 private:
  std::optional<Alternative> reading_in(const Repair& other, const Change& change) const;

  const WrittenLine& line_;
  const Repair& best_;
  std::span<const Repair> others_;
  std::vector<chess::Position> positions_;  // Before each of the best's plies.
};

}  // namespace pgnlint::repair
