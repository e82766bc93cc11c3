#pragma once

#include <optional>

#include "base/tag.hpp"

namespace pgnlint::recovery {

/// Names what is wrong with a tag that only the recovery productions could read.
Tag diagnose_broken_tag(Tag tag, std::string_view section);

/// Where the name is, if the text starts as a tag does, broken or not.
std::optional<Span> peek_tag_name(std::string_view text);

}  // namespace pgnlint::recovery
