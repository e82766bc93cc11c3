#include "base/tag.hpp"

#include "base/characters.hpp"

namespace pgnlint {
inline namespace base {

std::string tag_value(const Tag& tag, std::string_view section) {
  const std::string_view raw = tag.value.in(section);
  std::string value;
  for (std::size_t i = 0; i < raw.size(); ++i) {
    const char next = i + 1 < raw.size() ? raw[i + 1] : '\0';
    if (is_line_end(raw[i])) {
      if (!value.empty() && value.back() != ' ' && next != '\0' && !is_blank(next)) value += ' ';
      continue;
    }
    if (raw[i] == '\\' && (next == '\\' || next == '"')) ++i;
    value += raw[i];
  }
  return value;
}

std::string tag_name(const Tag& tag, std::string_view section) {
  std::string name;
  for (const char c : tag.name.in(section)) {
    if (!is_blank(c)) name += c == '-' || c == '.' ? '_' : c;
  }
  return name;
}

std::string escaped_tag_value(std::string_view value) {
  std::string text;
  for (const char c : value) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  return text;
}

std::string write_tag(std::string_view name, std::string_view value) {
  return std::string("[").append(name).append(" \"").append(escaped_tag_value(value)).append("\"]");
}

}  // namespace base
}  // namespace pgnlint
