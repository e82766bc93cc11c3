#pragma once

#include "config/config.hpp"
#include "lint/settings.hpp"

namespace pgnlint::config {

/// What the user asks for in one run, by name. It wins over the configuration file; what is empty leaves that alone.
struct Overrides {
  std::vector<std::string> enable{};
  std::vector<std::string> disable{};
  std::optional<FailOn> fail_on{};
  std::string language{};
  std::string encoding{};
  std::string variant{};
  bool ignore_variations = false;
  bool suggest_repairs = true;
};

/// How each file is to be judged.
class Policy {
 public:
  /// Throws `Failure` for an unknown name.
  Policy(Config config, Overrides overrides);

  const lint::Settings& settings() const { return settings_; }
  lint::Settings settings_for(const Path& path) const;
  bool excludes(const Path& path) const;
  const std::string& encoding() const { return encoding_; }
  FailOn fail_on() const { return fail_on_; }
  bool fails(Severity severity) const {
    return fail_on_ == FailOn::warning || (fail_on_ == FailOn::error && severity == Severity::error);
  }

 private:
  PathNames from_config_folder(const Path& path) const;

  Config config_;
  Overrides overrides_;
  lint::Settings settings_;
  std::string encoding_;
  FailOn fail_on_;
};

}  // namespace pgnlint::config
