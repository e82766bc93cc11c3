#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace pgnlint {
inline namespace base {

struct Character {
  char32_t code = 0;
  unsigned bytes = 0;
};

/// The first character of a text that is not empty: UTF-8 where the bytes are valid UTF-8, else Windows-1252.
/// Deciding anew for each character is what lets one file mix the two.
Character first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_capital(c) || (c >= 'a' && c <= 'z'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_small(char c) { return is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool same_ignoring_case(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char a, char b) { return to_small(a) == to_small(b); });
}

constexpr std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace base
}  // namespace pgnlint
