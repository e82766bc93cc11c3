#pragma once

#include <span>
#include <string_view>

#include "pgnlint/finding.hpp"

namespace pgnlint::findings {

inline constexpr std::string_view export_group = "export";

/// All there is to say about one rule. `pgnlint rules` and docs/rules.md are printed from these fields.
struct Rule {
  std::string_view name;
  Severity severity = Severity::warning;
  std::string_view group;
  std::string_view summary;
  std::string_view why;
  std::string_view wrong;  // A test runs both examples.
  std::string_view right;
  /// For a fault that cannot be shown as PGN text: the examples are shell commands that print the file.
  bool examples_are_commands = false;
  /// A warning that is added after a release starts off, so that an upgrade turns no green check red.
  bool starts_off = false;
  /// It keeps something of each game, so `all` does not switch it on.
  bool compares_games = false;

  /// One that is a group by itself takes its own name.
  constexpr bool is_switched_on_by_all() const { return !compares_games && group != name; }
  constexpr bool is_on_by_default() const { return group != export_group && !starts_off; }
};

using RuleList = std::span<const Rule* const>;

}  // namespace pgnlint::findings
