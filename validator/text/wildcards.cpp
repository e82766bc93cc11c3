#include "text/wildcards.hpp"

#include <cwctype>
#include <optional>
#include <string>

#include "base/characters.hpp"

namespace pgnlint::text {
namespace {

char32_t take_character(std::string_view& text) {
  const Character first = first_character(text);
  text.remove_prefix(first.bytes);
  return first.code;
}

char32_t take_literal(std::string_view& pattern) {
  if (pattern.starts_with('\\') && pattern.size() > 1) pattern.remove_prefix(1);
  return take_character(pattern);
}

/// Takes a character, a range or a class such as `[:digit:]`.
bool take_member_of_set(std::string_view& set, char32_t code) {
  if (const std::size_t end = set.find(":]", 2); set.starts_with("[:") && end != std::string_view::npos) {
    const std::wctype_t named = std::wctype(std::string(set.substr(2, end - 2)).c_str());
    set.remove_prefix(end + 2);
    return code < 0x80 && std::iswctype(static_cast<std::wint_t>(code), named) != 0;
  }
  const char32_t low = take_literal(set);
  if (!set.starts_with('-') || set.size() < 2 || set[1] == ']') return code == low;
  set.remove_prefix(1);
  return code <= take_literal(set) && low <= code;
}

/// Nothing for a bracket that is never closed, which stands for itself.
std::optional<bool> take_set(std::string_view& pattern, char32_t code) {
  const bool is_negated = pattern.starts_with("[!") || pattern.starts_with("[^");
  std::string_view set = pattern.substr(is_negated ? 2 : 1);
  for (bool has_code = false; !set.empty();) {
    has_code = take_member_of_set(set, code) || has_code;
    if (!set.starts_with(']')) continue;
    pattern = set.substr(1);
    return has_code != is_negated;
  }
  return std::nullopt;
}

bool take_fitting(std::string_view& pattern, char32_t code) {
  if (const auto fits = pattern.starts_with('[') ? take_set(pattern, code) : std::nullopt) return *fits;
  const bool is_any = pattern.starts_with('?');
  return take_literal(pattern) == code || is_any;
}

}  // namespace

bool fits_wildcards(std::string_view pattern, std::string_view name) {
  // Only the latest `*` is ever given another character: what an earlier one could take, it can take too.
  std::optional<std::string_view> after_star;
  std::string_view rest_at_star;
  while (!name.empty() || pattern.starts_with('*')) {
    if (pattern.starts_with('*')) {
      after_star = pattern = pattern.substr(1);
      rest_at_star = name;
    } else if (pattern.empty() || !take_fitting(pattern, take_character(name))) {
      if (!after_star) return false;
      take_character(rest_at_star);
      pattern = *after_star;
      name = rest_at_star;
    }
  }
  return pattern.empty();
}

}  // namespace pgnlint::text
