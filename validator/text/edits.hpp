#pragma once

#include <string>
#include <vector>

#include "base/basics.hpp"

namespace pgnlint::text {

struct TextEdit {
  Span span{};
  std::string text{};  // In the file's own bytes.
};

/// In the order of their text, and none overlaps another.
using Edits = std::vector<TextEdit>;

void append_edited(std::string_view text, const Edits& edits, std::string& out);
std::string edited(std::string_view text, const Edits& edits);

/// Adds edits of a text that stands at `offset` of the one that `all` are for.
void add_edits(const Edits& edits, std::size_t offset, Edits& all);

/// The edits of a text that do both `first`, and then `second`, of which `result` is the outcome.
Edits combined(const Edits& first, const Edits& second, std::string_view result);

}  // namespace pgnlint::text
