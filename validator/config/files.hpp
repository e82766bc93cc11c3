#pragma once

#include <filesystem>
#include <string>

namespace pgnlint::config {

using Path = std::filesystem::path;

/// As reports write it: with slashes, on Windows too.
inline std::string name_of(const Path& path) {
  return Path::preferred_separator == '/' ? path.string() : path.generic_string();
}

/// Absolute, without any `.`, `..` or last slash.
Path plain_absolute(const Path& path);
/// Absolute, and behind any links. Some drives on Windows cannot tell those, and then it is as it is written.
Path real_path(const Path& path);

/// A configuration or a baseline, whole. Throws a `Failure` that names the file.
std::string read_small_file(const Path& path);

/// From the working folder, or from `folder`, with slashes: what baselines store, and CI services match.
std::string relative_name(const std::string& name, const std::string& folder = "");

}  // namespace pgnlint::config
