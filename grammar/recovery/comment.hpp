#pragma once

// A brace comment ends at its first `}`, as the standard says, unless there is evidence of a brace too many or too few.

#include <string_view>

#include "recovery/characters.hpp"
#include "recovery/context.hpp"

namespace pgnlint::recovery {

/// How far the search for that evidence goes.
inline constexpr std::size_t brace_window = std::size_t{64} << 10U;

struct CommentExtent {
  enum class Kind : unsigned char {
    closed,
    nested,    // It holds a pair of braces, and the standard's reading would stumble before the last `}`.
    unclosed,  // It runs into the end of the text, or into a tag pair that no `}` follows soon.
  };
  Kind kind;
  std::size_t length;
};

/// How far the comment runs whose opening brace starts `text`.
CommentExtent scan_comment(std::string_view text);

/// The offset of the closing brace, if that is the next brace and is near enough to close a comment around a tag.
std::size_t find_brace_closing_tag(std::string_view text);

template <CommentExtent::Kind Kind>
struct comment_that_is : scanned<comment_that_is<Kind>> {
  static std::size_t length(std::string_view rest, const auto&... /*states*/) {
    if (!rest.starts_with('{')) return 0;
    const CommentExtent extent = scan_comment(rest);
    return extent.kind == Kind ? extent.length : 0;
  }
};

// clang-format off
struct closed_comment   : seq<at<comment_that_is<CommentExtent::Kind::closed>>, standard::brace_comment> {};
struct nested_comment   : comment_that_is<CommentExtent::Kind::nested> {};
struct unclosed_comment : comment_that_is<CommentExtent::Kind::unclosed> {};
struct comment          : sor<closed_comment, standard::rest_of_line_comment, nested_comment> {};
struct escape_line      : seq<first_column, standard::escape_line> {};
// For a look ahead that may come to nothing. It gives up after so many `{`, or text full of them would be read again
// and again.
struct brace_free_text  : opt<run_before<'{', '}'>> {};
struct comment_ahead    : seq<at<rep_min_max<1, 16, seq<one<'{'>, brace_free_text>>, one<'}'>>, sor<closed_comment, nested_comment>> {};
struct separator_ahead  : sor<seq<newline, standard::escape_line>, blank, standard::rest_of_line_comment, comment_ahead> {};
// Without a brace or a line end it holds no evidence of anything.
struct one_line_comment : seq<one<'{'>, opt<run_before<'}', '{', '\n', '\r'>>, one<'}'>> {};
// clang-format on

}  // namespace pgnlint::recovery
