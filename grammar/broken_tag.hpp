#pragma once

#include "grammar/tag.hpp"

namespace pgnlint::grammar {

/// Names what is wrong with a tag that only the recovery productions could read.
Tag diagnose_broken_tag(Tag tag, std::string_view section);

}  // namespace pgnlint::grammar
