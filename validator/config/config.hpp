#pragma once

#include <optional>
#include <string>
#include <vector>

#include "options/arguments.hpp"
#include "os/os.hpp"

namespace pgnlint::cli {

/// What a `pgnlint.toml` says. Its names have been checked.
struct Config {
  struct PathRules {
    std::string pattern;
    std::vector<std::string> disable;
  };

  os::Path folder{};  // Absolute. Patterns are relative to it.
  std::vector<std::string> enable{};
  std::vector<std::string> disable{};
  std::optional<FailOn> fail_on{};
  std::vector<std::string> exclude{};
  std::string language{};
  std::string encoding{};
  std::vector<PathRules> per_path{};
};

/// The named file, or the nearest `pgnlint.toml` from the working folder upward, or the defaults.
Config load_config(const Arguments& arguments);

}  // namespace pgnlint::cli
