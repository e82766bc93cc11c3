#pragma once

#include <cstddef>
#include <string_view>

namespace pgnlint::grammar {

struct CommentExtent {
  enum class Kind : unsigned char { closed, nested, unclosed };
  Kind kind;
  std::size_t length;
};

/// How far the comment runs whose opening brace starts `text`. An unclosed one runs to the next game's first tag.
CommentExtent scan_comment(std::string_view text);

/// The offset of the closing brace, if that is the next brace and is near enough to close a comment around a tag.
std::size_t find_brace_closing_tag(std::string_view text);

}  // namespace pgnlint::grammar
