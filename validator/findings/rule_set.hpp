#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "findings/rule.hpp"
#include "pgnlint/types.hpp"

namespace pgnlint::findings {

/// What some rules must be told.
struct RuleOptions {
  std::vector<std::string> required_tags{};
  std::optional<Color> side{};  // Whose repertoire it is.
};

/// The rules that are switched on.
class RuleSet {
 public:
  bool has(const Rule& rule) const {
    return rule.is_on_by_default() ==
           (std::find(unlike_default_.begin(), unlike_default_.end(), &rule) == unlike_default_.end());
  }
  /// Whether one is on that judges a game alone, and is off by default.
  bool has_optional_rules() const { return has_optional_rules_; }
  bool has_export_rules() const { return has_export_rules_; }
  bool compares_games() const { return compares_games_; }

  void set(const Rule& rule, bool on) {
    std::erase(unlike_default_, &rule);
    if (on != rule.is_on_by_default()) unlike_default_.push_back(&rule);
    has_optional_rules_ = has_export_rules_ = compares_games_ = false;
    for (const Rule* each : unlike_default_) {
      if (!each->is_on_by_default()) (each->compares_games ? compares_games_ : has_optional_rules_) = true;
      if (each->group == export_group) has_export_rules_ = true;
    }
  }

  const RuleOptions& options() const { return options_; }
  RuleOptions& options() { return options_; }

 private:
  std::vector<const Rule*> unlike_default_;
  RuleOptions options_;
  bool has_optional_rules_ = false;
  bool has_export_rules_ = false;
  bool compares_games_ = false;
};

}  // namespace pgnlint::findings
