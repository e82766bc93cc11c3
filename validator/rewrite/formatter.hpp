#pragma once

#include "rewrite/fix.hpp"
#include "rewrite/strip.hpp"

namespace pgnlint::rewrite {

/// Rewrites one section at a time in the export format.
class Formatter {
 public:
  /// Which rules are on makes no difference to the result.
  explicit Formatter(const lint::Settings& settings, Parts stripped = {});

  /// Call it for each section of a text, in order. An invalid one stays as it is, and so does text that parts
  /// two such. Nothing for a valid game that must stay too. The new text is replayed by `linter`, and holds until the
  /// next call.
  std::optional<std::string_view> format(const lint::JudgedGame& game, lint::Linter& linter);
  /// Says that what has been written ends in a whole game and an empty line, whatever the last section was.
  void start_anew() { lead_ = Lead::at_line_start(); }
  /// Why the last section had to stay.
  std::string_view obstacle() const { return obstacle_; }

 private:
  bool lay_out(const lint::JudgedGame& game, lint::Linter& linter);
  bool has_play(const Play& wanted, lint::Linter& linter) const;

  lint::Settings settings_;
  Parts stripped_;
  Fixer fixer_;
  Lead lead_;
  std::optional<StandIn> formatted_;
  std::string_view obstacle_;
};

}  // namespace pgnlint::rewrite
