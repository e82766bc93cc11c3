#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/files.hpp"
#include "config/names.hpp"
#include "config/path_pattern.hpp"

namespace pgnlint::config {

/// What a `pgnlint.toml` says. Its names have been checked.
struct Config {
  struct PathRules {
    PathPattern pattern;
    std::vector<std::string> disable;
  };

  Path folder = std::filesystem::current_path();  // Absolute. Patterns are relative to it.
  std::vector<std::string> enable{};
  std::vector<std::string> disable{};
  std::optional<FailOn> fail_on{};
  std::vector<PathPattern> exclude{};
  std::string language{};
  std::string encoding{};
  std::vector<PathRules> per_path{};
};

// Both throw a `Failure` that names the line at fault.
Config read_config(const Path& path);
/// That of `nearest_config_path`, or the defaults.
Config nearest_config();

inline constexpr std::string_view config_file_name = "pgnlint.toml";
/// From the working folder upward.
std::optional<Path> nearest_config_path();

}  // namespace pgnlint::config
