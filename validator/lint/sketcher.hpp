#pragma once

#include "collection/sketches.hpp"
#include "lint/linter.hpp"

namespace pgnlint::lint {

/// Takes from each judged game what the rules across games need.
class Sketcher {
 public:
  explicit Sketcher(const findings::RuleSet& rules);

  /// Of the passage with this index, whose offsets the locator takes. It passes over what stands between games.
  void add(const JudgedGame& game, const Passage& passage, std::size_t index, text::Locator& locator,
           collection::Sketches& sketches) const;

 private:
  collection::Wanted wanted_;
};

}  // namespace pgnlint::lint
