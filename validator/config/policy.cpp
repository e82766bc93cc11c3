#include "config/policy.hpp"

#include <algorithm>

#include "config/names.hpp"
#include "config/path_pattern.hpp"
#include "rules/catalogue.hpp"
#include "rules/required_tags.hpp"
#include "text/failure.hpp"

namespace pgnlint::config {
namespace {

void choose_embedding(const Choices& choices, embedded::Embedding& embedding) {
  const bool has_marks = choices.between && !choices.between->empty();
  if (has_marks) embedding.one_per_line = false;
  if (choices.one_per_line == true) embedding.between.clear();
  if (has_marks || choices.one_per_line == true) {
    embedding.column_is_latest = false;
  } else if (choices.column) {
    embedding.column_is_latest = true;
  }
  if (choices.column) embedding.column = *choices.column;
  if (choices.between) embedding.between = *choices.between;
  if (choices.one_per_line) embedding.one_per_line = *choices.one_per_line;
}

void apply(const Choices& choices, FilePolicy& file) {
  lint::Settings& settings = file.settings;
  if (choices.require_tags) rules::require_tags(settings.rules, *choices.require_tags);
  rules::switch_rules(settings.rules, choices.enable, choices.disable);
  if (!choices.side.empty()) settings.rules.options().side = side_named(choices.side);
  if (!choices.language.empty()) settings.language = &language_named(choices.language);
  if (!choices.variant.empty()) settings.replay.variant = variant_named(choices.variant);
  if (!choices.encoding.empty()) file.encoding = encoding_named(choices.encoding);
  choose_embedding(choices, file.embedding);
}

bool any_matches(const std::vector<PathPattern>& patterns, const PathNames& names) {
  return std::any_of(patterns.begin(), patterns.end(), [&](const PathPattern& each) { return each.matches(names); });
}

void check_names(const Choices& choices) {
  if (choices.column == "") throw text::Failure("`--column` takes the name of a column");
  for (const auto* names : {&choices.enable, &choices.disable})
    std::for_each(names->begin(), names->end(), check_rule_name);
  if (choices.require_tags) std::for_each(choices.require_tags->begin(), choices.require_tags->end(), check_tag_name);
}

}  // namespace

Policy::Policy(Config config, Overrides overrides)
    : config_(std::move(config)),
      overrides_(std::move(overrides)),
      fail_on_(overrides_.fail_on.value_or(config_.fail_on.value_or(FailOn::warning))) {
  check_names(overrides_.choices);
  configured_.settings.replay.ignore_variations = overrides_.ignore_variations;
  configured_.settings.suggest_repairs = overrides_.suggest_repairs;
  apply(config_.choices, configured_);
  apply(overrides_.choices, common_ = configured_);
}

PathNames Policy::from_config_folder(const Path& path) const {
  return names_in(std::filesystem::absolute(path).lexically_normal().lexically_relative(config_.folder));
}

bool Policy::excludes(const Path& path) const {
  return !config_.exclude.empty() && any_matches(config_.exclude, from_config_folder(path));
}

FilePolicy Policy::for_file(const Path& path) const {
  if (config_.overrides.empty()) return common_;
  FilePolicy file = configured_;
  const PathNames names = from_config_folder(path);
  for (const Config::Override& each : config_.overrides) {
    if (any_matches(each.paths, names)) apply(each.choices, file);
  }
  apply(overrides_.choices, file);
  return file;
}

bool Policy::includes(const Path& path) const {
  const bool asks_for_tables = overrides_.choices.column.has_value();
  return (asks_for_tables && embedded::is_named_as_table(path.string())) ||
         (!config_.include.empty() && any_matches(config_.include, from_config_folder(path)));
}

bool Policy::may_compare_games() const {
  return common_.settings.rules.compares_games() ||
         std::any_of(config_.overrides.begin(), config_.overrides.end(), [](const Config::Override& each) {
           FilePolicy file;
           apply(each.choices, file);
           return file.settings.rules.compares_games();
         });
}

}  // namespace pgnlint::config
