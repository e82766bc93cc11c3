#include "config/policy.hpp"

#include <algorithm>

#include "config/names.hpp"
#include "config/path_pattern.hpp"
#include "rules/catalogue.hpp"

namespace pgnlint::config {

Policy::Policy(Config config, Overrides overrides)
    : config_(std::move(config)),
      overrides_(std::move(overrides)),
      encoding_(encoding_named(overrides_.encoding.empty() ? config_.encoding : overrides_.encoding)),
      fail_on_(overrides_.fail_on.value_or(config_.fail_on.value_or(FailOn::warning))) {
  for (const auto* names : {&overrides_.enable, &overrides_.disable})
    std::for_each(names->begin(), names->end(), check_rule_name);
  rules::switch_rules(settings_.rules, config_.enable, config_.disable);
  rules::switch_rules(settings_.rules, overrides_.enable, overrides_.disable);
  const std::string& language = overrides_.language.empty() ? config_.language : overrides_.language;
  if (!language.empty()) settings_.language = &language_named(language);
  if (!overrides_.variant.empty()) settings_.replay.variant = variant_named(overrides_.variant);
  settings_.replay.ignore_variations = overrides_.ignore_variations;
  settings_.suggest_repairs = overrides_.suggest_repairs;
}

PathNames Policy::from_config_folder(const Path& path) const {
  return names_in(std::filesystem::absolute(path).lexically_normal().lexically_relative(config_.folder));
}

lint::Settings Policy::settings_for(const Path& path) const {
  lint::Settings settings = settings_;
  if (config_.per_path.empty()) return settings;
  const PathNames names = from_config_folder(path);
  for (const Config::PathRules& entry : config_.per_path) {
    if (!entry.pattern.matches(names)) continue;
    rules::switch_rules(settings.rules, {}, entry.disable);
    rules::switch_rules(settings.rules, overrides_.enable, overrides_.disable);
  }
  return settings;
}

bool Policy::excludes(const Path& path) const {
  if (config_.exclude.empty()) return false;
  const PathNames names = from_config_folder(path);
  return std::any_of(config_.exclude.begin(), config_.exclude.end(),
                     [&](const PathPattern& pattern) { return pattern.matches(names); });
}

}  // namespace pgnlint::config
