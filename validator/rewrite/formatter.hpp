#pragma once

#include "rewrite/fix.hpp"

namespace pgnlint::lint {

/// Rewrites one section at a time in the export format.
class Formatter {
 public:
  /// Which rules are on makes no difference to the result.
  explicit Formatter(const Settings& settings);

  /// For a valid section. Nothing if the new text would not have the same play.
  std::optional<std::string> format(const Game& game);

 private:
  Settings settings_;
  Fixer fixer_;
  Linter linter_;
};

}  // namespace pgnlint::lint
