#pragma once

#include <filesystem>
#include <string>

namespace pgnlint::config {

using Path = std::filesystem::path;

/// A configuration or a baseline, whole. Throws a `Failure` that names the file.
std::string read_small_file(const Path& path);

/// From the working folder, or from `folder`, with slashes: what baselines store, and CI services match.
std::string relative_name(const std::string& name, const std::string& folder = "");

}  // namespace pgnlint::config
