#pragma once

#include <span>
#include <string>
#include <vector>

#include "findings/rule_set.hpp"

namespace pgnlint::rules {

/// By group.
const std::vector<const findings::Rule*>& all_rules();
const findings::Rule* find_rule(std::string_view name);
/// A group that is named for a task. It has the rules of other groups too, and may gain more in any release.
struct TaskGroup {
  std::string_view name;
  std::string_view task;
  std::span<const std::string_view> other_groups;
};

std::span<const TaskGroup> task_groups();

/// Its own first.
std::vector<std::string> groups_of(const findings::Rule& rule);

/// The rule or group with this name, or `all`. Empty if there is none.
std::vector<const findings::Rule*> rules_named(std::string_view name);
/// "unknown rule `x`: did you mean `y`?"
std::string unknown_rule_message(std::string_view name);

/// A rule's own name goes before a group's and a narrow group before a wide one, and else `disable` wins.
/// Throws `std::invalid_argument` for an unknown name.
void switch_rules(findings::RuleSet& set, const std::vector<std::string>& enable,
                  const std::vector<std::string>& disable);

}  // namespace pgnlint::rules
