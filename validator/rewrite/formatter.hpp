#pragma once

#include "rewrite/fix.hpp"

namespace pgnlint::rewrite {

/// Rewrites one section at a time in the export format.
class Formatter {
 public:
  /// Which rules are on makes no difference to the result.
  explicit Formatter(const lint::Settings& settings);

  /// For a valid section. Nothing if the new text would not have the same play under the same settings.
  std::optional<std::string> format(const lint::JudgedGame& game);

 private:
  bool reads_as(std::string_view formatted, const Play& original);

  lint::Settings settings_;
  Fixer fixer_;
  lint::Linter linter_;
};

}  // namespace pgnlint::rewrite
