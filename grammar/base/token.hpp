#pragma once

#include "base/basics.hpp"
#include "base/san.hpp"

namespace pgnlint {
inline namespace base {

enum class TokenKind : std::uint8_t {
  // The standard's import format.
  move,
  move_number,
  comment,
  line_comment,
  escape_line,
  nag,
  suffix,
  variation_start,
  variation_end,
  result,
  // Recovery. Each of these yields a finding, but for a loose move in a language with letters of several bytes.
  loose_move,
  loose_result,
  extra_result,
  result_in_variation,
  nested_comment,
  unclosed_comment,
  glyph,
  bare_remark,
  ellipsis,
  stray_punctuation,
  missing_space,
  odd_space,
  end_of_file_byte,
  stray_text,
  unreadable,
  cut_tag,
  host_text,
};

struct Token {
  San san{};  // Only for `TokenKind::move`.
  TokenKind kind = TokenKind::move;
  Span span{};

  constexpr bool is_move() const { return kind == TokenKind::move || kind == TokenKind::loose_move; }
  constexpr bool is_result() const { return kind == TokenKind::result || kind == TokenKind::loose_result; }
  constexpr bool is_comment() const {
    return kind == TokenKind::comment || kind == TokenKind::line_comment || kind == TokenKind::nested_comment;
  }
  constexpr bool is_annotation() const {
    return kind == TokenKind::nag || kind == TokenKind::suffix || kind == TokenKind::glyph;
  }
};
static_assert(sizeof(Token) == 16);

/// The value of a move number's token. One that is too long for any game comes out as some wrong number.
constexpr std::uint64_t move_number_value(std::string_view token) {
  std::uint64_t value = 0;
  for (const char c : token) {
    const auto digit = static_cast<unsigned>(c - '0');
    if (digit > 9) break;
    value = value * 10 + digit;
  }
  return value;
}

/// A comment without its braces or semicolon.
constexpr std::string_view comment_body(std::string_view token) {
  return token.substr(1, token.size() - (token.front() == '{' ? 2 : 1));
}

/// A bare remark without its parentheses, if it has them.
constexpr std::string_view remark_body(std::string_view token) {
  return token.starts_with('(') ? token.substr(1, token.size() - 2) : token;
}

}  // namespace base
}  // namespace pgnlint
