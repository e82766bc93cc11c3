#include "commands/commands.hpp"
#include "options/names.hpp"
#include "output/output.hpp"
#include "report/report_format.hpp"
#include "rules/catalogue.hpp"
#include "text/escape.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "writer/line_filler.hpp"

namespace pgnlint::cli::commands {
namespace {

using findings::Rule;
using text::phrase;
using Rules = std::vector<const Rule*>;

std::string status_of(const Rule& rule) {
  return phrase("{}{}", report::name_of(rule.severity), rule.is_on_by_default() ? "" : ", off by default");
}

std::string filled(std::string_view text) {
  std::string lines;
  writer::LineFiller filler(lines);
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    filler.word(word);
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  filler.end_line();
  return lines;
}

std::string examples(const Rule& rule) {
  const auto indented = [](std::string_view text) {
    return text::replaced("    " + text::replaced(std::string(text), "\n", "\n    "), "    \n", "\n");
  };
  const std::string_view what = rule.examples_are_commands ? " is what this prints" : "";
  return phrase("Wrong{0}:\n\n{1}\n\nRight{0}:\n\n{2}\n", what, indented(rule.wrong), indented(rule.right));
}

std::string explanation(const Rule& rule) {
  return phrase("{} ({}, group {})\n\n{}\n{}\n{}", rule.name, status_of(rule),
                text::listed(rules::groups_of(rule), "and"), filled(rule.summary), filled(rule.why), examples(rule));
}

/// "`collection`, `partial-copy` and `near-duplicate`"
std::string members_of(const rules::TaskGroup& group) {
  std::vector<std::string> names;
  for (const std::string_view other : group.other_groups) names.push_back(text::backticked(other));
  for (const Rule* rule : rules::all_rules()) {
    if (rule->group == group.name) names.push_back(text::backticked(rule->name));
  }
  return text::listed(names, "and");
}

std::string tasks() {
  std::string text = "Groups for a task, as in `pgnlint check --enable tournament`:\n";
  for (const rules::TaskGroup& group : rules::task_groups()) text += phrase("  {:<14}{}.\n", group.name, group.task);
  return text + "`pgnlint rules tournament` lists the rules of one, which it shares with the groups below.\n\n";
}

std::string table(const Rules& rules) {
  std::string text;
  std::string_view group;
  for (const Rule* rule : rules) {
    if (rule->group != group)
      text += phrase("{}{}{}:\n", group.empty() ? "" : "\n", rule->group,
                     rule->is_on_by_default() ? "" : " (off by default)");
    group = rule->group;
    text += phrase("  {:<26}{:<9}{}\n", rule->name, report::name_of(rule->severity), rule->summary);
  }
  return text;
}

std::string markdown(const Rules& rules) {
  std::string text =
      "# Rules\n\n<!-- Printed by `pgnlint rules --format markdown`. Edit the rule in validator/rules instead. "
      "-->\n\n" +
      filled(
          "An error makes its game invalid. A warning does not. `--enable` and `--disable` take the name of a rule or "
          "a group, or `all`, which switches on neither `draw-claim` nor a rule that [compares "
          "games](collections.md#faults-across-games). Three groups are named for a task, and may gain rules in any "
          "release.") +
      "\n| group | task | has |\n| --- | --- | --- |\n";
  for (const rules::TaskGroup& group : rules::task_groups())
    text += phrase("| `{}` | {}. | {} |\n", group.name, group.task, members_of(group));
  text += "\n| rule | group | severity | what it finds |\n| --- | --- | --- | --- |\n";
  for (const Rule* rule : rules)
    text += phrase("| [`{0}`](#{0}) | `{1}` | {2} | {3} |\n", rule->name, rule->group, status_of(*rule), rule->summary);
  for (const Rule* rule : rules)
    text += phrase("\n## {}\n\n{}\n{}", rule->name, filled(phrase("{} {}", rule->summary, rule->why)), examples(*rule));
  return text;
}

}  // namespace

Status run_rules(const usage::Arguments& arguments) {
  std::for_each(arguments.operands.begin(), arguments.operands.end(), options::check_rule_name);
  output::Output output(arguments.output);
  const std::vector<std::string> names =
      arguments.operands.empty() ? std::vector<std::string>{"all"} : arguments.operands;
  for (const std::string& name : names) {
    const Rules rules = rules::rules_named(name);
    if (&name != &names.front()) output.write("\n");
    if (name == "all" && arguments.format != "markdown") output.write(tasks());
    output.write(arguments.format == "markdown"      ? markdown(rules)
                 : rules::find_rule(name) != nullptr ? explanation(*rules.front())
                                                     : table(rules));
  }
  output.commit();
  return Status::clean;
}

}  // namespace pgnlint::cli::commands
