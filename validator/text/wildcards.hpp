#pragma once

#include <string_view>

namespace pgnlint::text {

/// As POSIX's `fnmatch`, which Windows lacks, and by characters: `*`, `?`, sets in brackets, and `\` before any of
/// them.
bool fits_wildcards(std::string_view pattern, std::string_view name);

}  // namespace pgnlint::text
