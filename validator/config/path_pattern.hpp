#pragma once

#include "config/files.hpp"

namespace pgnlint::config {

/// As in `.gitignore`: a pattern without a slash matches a name at any depth, `**` matches any number of folders,
/// and a pattern that matches a folder matches all that is in it.
bool path_matches(const std::string& pattern, const Path& relative_path);

}  // namespace pgnlint::config
