#pragma once

#include "config/config.hpp"
#include "lint/settings.hpp"

namespace pgnlint::cli {

/// How each file is to be judged: the configuration file, with the flags on top.
class Policy {
 public:
  explicit Policy(const Arguments& arguments);

  const lint::Settings& settings() const { return settings_; }
  /// The format goes by `name`, which differs from `path` for a member of a zip file.
  lint::Settings settings_for(const os::Path& path, std::string_view name) const;
  bool excludes(const os::Path& path) const;
  const std::string& encoding() const { return encoding_; }
  FailOn fail_on() const { return fail_on_; }
  bool fails(Severity severity) const {
    return fail_on_ == FailOn::warning || (fail_on_ == FailOn::error && severity == Severity::error);
  }

 private:
  os::Path from_config_folder(const os::Path& path) const;

  const Arguments& arguments_;
  Config config_;
  lint::Settings settings_;
  std::string encoding_;
  FailOn fail_on_;
};

}  // namespace pgnlint::cli
