#pragma once

#include <string>
#include <vector>

#include "findings/rule_set.hpp"

namespace pgnlint::rules {

/// By group.
const std::vector<const findings::Rule*>& all_rules();
const findings::Rule* find_rule(std::string_view name);
/// The rule or group with this name, or `all`. Empty if there is none.
std::vector<const findings::Rule*> rules_named(std::string_view name);
/// "unknown rule `x`: did you mean `y`?"
std::string unknown_rule_message(std::string_view name);

/// A rule's own name goes before its group's, and else `disable` wins. `all` switches on no rule that compares games.
/// Throws `std::invalid_argument` for an unknown name.
void switch_rules(findings::RuleSet& set, const std::vector<std::string>& enable,
                  const std::vector<std::string>& disable);

}  // namespace pgnlint::rules
