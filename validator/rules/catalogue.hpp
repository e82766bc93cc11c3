#pragma once

#include <optional>
#include <string>
#include <vector>

#include "findings/rule.hpp"

namespace pgnlint::lint {

/// By group.
const std::vector<const Rule*>& all_rules();
const Rule* find_rule(std::string_view name);
/// The rule or group with this name, or `all`. Empty if there is none.
std::vector<const Rule*> rules_named(std::string_view name);
/// "unknown rule `x`: did you mean `y`?"
std::string unknown_rule_message(std::string_view name);

/// The rules that are switched on.
class RuleSet {
 public:
  bool has(const Rule& rule) const;
  bool has_export_rules() const { return has_export_rules_; }

  /// A rule's own name goes before its group's, and else `disable` wins.
  /// Throws `std::invalid_argument` for an unknown name.
  void change(const std::vector<std::string>& enable, const std::vector<std::string>& disable);

 private:
  void set(const Rule& rule, bool on);

  std::vector<const Rule*> unlike_default_;
  bool has_export_rules_ = false;
};

}  // namespace pgnlint::lint
