#pragma once

#include "pgnlint/finding.hpp"

// What stands on the button that applies a remedy.
namespace pgnlint::editing {

/// `old_texts` are what its first edits replace. Only those are named.
std::string fix_title(const Fix& fix, const std::vector<std::string>& old_texts);
std::string suggestion_title(const Suggestion& suggestion);

}  // namespace pgnlint::editing
