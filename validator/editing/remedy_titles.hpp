#pragma once

#include "pgnlint/finding.hpp"

// What stands on the button that applies a remedy.
namespace pgnlint::editing {

/// The finding must have a fix, whose first edit replaces `old_text`.
std::string fix_title(const Finding& finding, std::string_view old_text);
std::string suggestion_title(const Suggestion& suggestion);

}  // namespace pgnlint::editing
