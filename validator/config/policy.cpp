#include "config/policy.hpp"

#include <algorithm>

#include "config/names.hpp"
#include "config/path_pattern.hpp"
#include "rules/catalogue.hpp"
#include "stream/inputs.hpp"

namespace pgnlint::cli {

Policy::Policy(const Arguments& arguments)
    : arguments_(arguments),
      config_(load_config(arguments)),
      encoding_(encoding_named(arguments.encoding.empty() ? config_.encoding : arguments.encoding)) {
  // The file's `fail-on` is about findings. In `fen` it would change which games are written.
  const bool is_check = arguments.command == Command::check;
  fail_on_ = arguments.fail_on.value_or(is_check ? config_.fail_on.value_or(FailOn::warning) : FailOn::error);
  for (const auto* names : {&arguments.enable, &arguments.disable})
    std::for_each(names->begin(), names->end(), check_rule_name);
  rules::switch_rules(settings_.rules, config_.enable, config_.disable);
  rules::switch_rules(settings_.rules, arguments.enable, arguments.disable);
  const std::string& language = arguments.language.empty() ? config_.language : arguments.language;
  if (!language.empty()) settings_.language = &language_named(language);
  if (!arguments.variant.empty()) settings_.replay.variant = variant_named(arguments.variant);
  settings_.replay.ignore_variations = arguments.ignore_variations;
  settings_.suggest_repairs =
      is_check && !arguments.no_suggestions && !arguments.statistics && arguments.write_baseline.empty();
}

os::Path Policy::from_config_folder(const os::Path& path) const {
  return std::filesystem::absolute(path).lexically_normal().lexically_relative(config_.folder);
}

lint::Settings Policy::settings_for(const os::Path& path, std::string_view name) const {
  lint::Settings settings = settings_;
  settings.format = format_of(name).value_or(lint::Format::pgn);
  for (const Config::PathRules& entry : config_.per_path) {
    if (!path_matches(entry.pattern, from_config_folder(path))) continue;
    rules::switch_rules(settings.rules, {}, entry.disable);
    rules::switch_rules(settings.rules, arguments_.enable, arguments_.disable);
  }
  return settings;
}

bool Policy::excludes(const os::Path& path) const {
  return std::any_of(config_.exclude.begin(), config_.exclude.end(),
                     [&](const std::string& pattern) { return path_matches(pattern, from_config_folder(path)); });
}

}  // namespace pgnlint::cli
