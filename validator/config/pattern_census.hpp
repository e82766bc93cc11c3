#pragma once

#include <set>

#include "config/policies.hpp"

namespace pgnlint::config {

/// Finds the path patterns that match nothing. A mistyped one would else protect no file, in silence.
class PatternCensus {
 public:
  /// The policy's whole folder is searched, so each of its patterns should match.
  void expect(const SharedPolicy& policy);
  /// For each file and folder that a search meets. `[[override]]` counts only for those that hold games.
  void take(const Policy& policy, const Path& path, bool holds_games);
  /// A message for each pattern that has matched nothing.
  std::vector<std::string> complaints() const;

 private:
  std::vector<SharedPolicy> expected_;
  std::set<const PathPattern*> matched_;
};

}  // namespace pgnlint::config
