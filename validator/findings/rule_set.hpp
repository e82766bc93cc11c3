#pragma once

#include <algorithm>
#include <vector>

#include "findings/rule.hpp"

namespace pgnlint::findings {

/// The rules that are switched on.
class RuleSet {
 public:
  bool has(const Rule& rule) const {
    return rule.is_on_by_default() ==
           (std::find(unlike_default_.begin(), unlike_default_.end(), &rule) == unlike_default_.end());
  }
  bool has_export_rules() const { return has_export_rules_; }

  void set(const Rule& rule, bool on) {
    std::erase(unlike_default_, &rule);
    if (on != rule.is_on_by_default()) unlike_default_.push_back(&rule);
    has_export_rules_ = std::any_of(unlike_default_.begin(), unlike_default_.end(),
                                    [](const Rule* each) { return each->group == export_group; });
  }

 private:
  std::vector<const Rule*> unlike_default_;
  bool has_export_rules_ = false;
};

}  // namespace pgnlint::findings
