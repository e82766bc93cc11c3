#include "config/pattern_census.hpp"

#include <algorithm>

#include "text/escape.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::config {
namespace {

std::vector<const PathPattern*> patterns_of(const Config& config, bool with_overrides) {
  std::vector<const PathPattern*> patterns;
  const auto add = [&](const std::vector<PathPattern>& list) {
    for (const PathPattern& pattern : list) patterns.push_back(&pattern);
  };
  add(config.include);
  add(config.exclude);
  for (const Config::Override& each : config.overrides) {
    if (with_overrides) add(each.paths);
  }
  return patterns;
}

}  // namespace

void PatternCensus::expect(const SharedPolicy& policy) {
  if (std::find(expected_.begin(), expected_.end(), policy) == expected_.end()) expected_.push_back(policy);
}

void PatternCensus::take(const Policy& policy, const Path& path, bool holds_games) {
  std::vector<const PathPattern*> patterns = patterns_of(policy.config(), holds_games);
  std::erase_if(patterns, [&](const PathPattern* pattern) { return matched_.contains(pattern); });
  if (patterns.empty()) return;
  const PathNames names = policy.from_config_folder(path);
  for (const PathPattern* pattern : patterns) {
    if (pattern->matches(names)) matched_.insert(pattern);
  }
}

std::vector<std::string> PatternCensus::complaints() const {
  std::vector<std::string> messages;
  for (const SharedPolicy& policy : expected_) {
    for (const PathPattern* pattern : patterns_of(policy->config(), true)) {
      if (matched_.contains(pattern)) continue;
      messages.push_back(text::phrase("{}: the pattern {} matches no file of this run",
                                      text::shown_name(policy->config().name), text::backticked(pattern->text())));
    }
  }
  return messages;
}

}  // namespace pgnlint::config
