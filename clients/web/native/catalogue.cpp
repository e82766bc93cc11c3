#include "native/catalogue.hpp"

#include "options/names.hpp"
#include "rules/catalogue.hpp"

namespace pgnlint::web {

Json catalogue() {
  Json all{{"version", PGNLINT_VERSION}};
  for (const findings::Rule* rule : rules::all_rules()) {
    all["rules"].push_back({{"name", rule->name},
                            {"severity", findings::name_of(rule->severity)},
                            {"group", rule->group},
                            {"isOn", rule->is_on_by_default()},
                            {"summary", rule->summary},
                            {"why", rule->why},
                            {"wrong", rule->wrong},
                            {"right", rule->right},
                            {"examplesAreCommands", rule->examples_are_commands}});
  }
  for (const rules::TaskGroup& group : rules::task_groups()) {
    all["taskGroups"].push_back(
        {{"name", group.name}, {"otherGroups", std::vector(group.other_groups.begin(), group.other_groups.end())}});
  }
  for (const Language& language : languages()) {
    Json letters = Json::array();
    for (const Role role : {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight})
      letters.push_back(language.letter(role));
    all["languages"].push_back({{"code", language.code()}, {"name", language.name()}, {"letters", letters}});
  }
  all["variants"] = options::variant_names();
  return all;
}

}  // namespace pgnlint::web
