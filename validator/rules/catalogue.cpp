#include "rules/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "rules/family.hpp"

namespace pgnlint::rules {

const std::vector<const Rule*>& all_rules() {
  // Never destroyed, for a host may exit while a worker still reads.
  static const auto* const all = new std::vector<const Rule*>([] {
    std::vector<const Rule*> rules;
    for (const RuleList family :
         {illegal_move_rules, ambiguous_move_rules, piece_letter_rules, move_spelling_rules, move_number_rules,
          movetext_rules,     suppression_rules,    tag_rules,          date_rules,          setup_rules,
          fen_rules,          position_line_rules,  result_rules,       arbiter_rules,       file_rules,
          host_rules,         export_rules,         across_games_rules, command_rules,       adjudication_rules,
          required_tag_rules, pairing_rules,        near_copy_rules,    stated_ending_rules, draw_claim_rules}) {
      rules.insert(rules.end(), family.begin(), family.end());
    }
    return rules;
  }());
  return *all;
}

const Rule* find_rule(std::string_view name) {
  const auto& all = all_rules();
  const auto found = std::find_if(all.begin(), all.end(), [&](const Rule* rule) { return rule->name == name; });
  return found == all.end() ? nullptr : *found;
}

std::span<const TaskGroup> task_groups() {
  static constexpr auto in_tournament =
      std::to_array<std::string_view>({"archive", "engine-match", "collection", "event", "commands", "adjudication"});
  static constexpr auto in_archive = std::to_array<std::string_view>({"collection"});
  static constexpr auto in_engine_match = std::to_array<std::string_view>({"commands"});
  static constexpr std::array groups{
      TaskGroup{"tournament", "Check the games of an event, as its arbiter", in_tournament},
      TaskGroup{"archive", "Find the copies in a collection, and the players under two names", in_archive},
      TaskGroup{"engine-match", "Check the clocks and endings of games between engines", in_engine_match}};
  return groups;
}

std::vector<std::string> groups_of(const Rule& rule) {
  std::vector<std::string> groups{std::string(rule.group)};
  for (const TaskGroup& group : task_groups()) {
    if (std::count(group.other_groups.begin(), group.other_groups.end(), rule.group) > 0)
      groups.emplace_back(group.name);
  }
  return groups;
}

std::vector<const Rule*> rules_named(std::string_view name) {
  std::vector<const Rule*> named = all_rules();
  std::erase_if(named, [&](const Rule* rule) {
    const std::vector<std::string> groups = groups_of(*rule);
    return name != "all" && name != rule->name && std::count(groups.begin(), groups.end(), name) == 0;
  });
  return named;
}

std::string unknown_rule_message(std::string_view name) {
  std::vector<std::string_view> names{"all"};
  for (const Rule* rule : all_rules()) names.insert(names.end(), {rule->name, rule->group});
  return phrase("unknown rule {}: {}", backticked(name), text::advice_on(name, names, "`pgnlint rules` lists them"));
}

void switch_rules(findings::RuleSet& set, const std::vector<std::string>& enable,
                  const std::vector<std::string>& disable) {
  struct Switch {
    std::vector<const Rule*> rules;
    std::size_t width;
    bool on;
  };
  std::vector<Switch> switches;
  for (const bool on : {true, false}) {
    for (const std::string& name : on ? enable : disable) {
      std::vector<const Rule*> named = rules_named(name);
      if (named.empty()) throw std::invalid_argument(unknown_rule_message(name));
      const std::size_t width = find_rule(name) != nullptr ? 0 : named.size();
      if (on && name == "all") std::erase_if(named, [](const Rule* rule) { return !rule->is_switched_on_by_all(); });
      switches.push_back({std::move(named), width, on});
    }
  }
  std::stable_sort(switches.begin(), switches.end(),
                   [](const Switch& a, const Switch& b) { return a.width > b.width; });
  for (const Switch& each : switches) {
    for (const Rule* rule : each.rules) set.set(*rule, each.on);
  }
}

}  // namespace pgnlint::rules
