#pragma once

#include <string>
#include <string_view>

#include "base/basics.hpp"

namespace pgnlint {
inline namespace base {

/// The ways in which a readable tag pair departs from the standard.
enum class TagFault : std::uint8_t {
  no_opening_bracket,
  no_closing_bracket,
  doubled_bracket,
  no_quotes,
  no_opening_quote,
  no_closing_quote,
  doubled_quotes,
  other_quotes,
  bare_quote,
  stray_backslash,
  line_end_in_value,
  name_spelling,
  separator,
};

struct Tag {
  Span span{};
  Span name{};
  Span value{};  // Without its quotes.
  Flags<TagFault> faults{};
};

/// The value with its escapes undone, in the file's own bytes.
std::string tag_value(const Tag& tag, std::string_view section);

/// The name in the characters that the standard allows: `White Elo` gives `WhiteElo`.
std::string tag_name(const Tag& tag, std::string_view section);

/// `[Name "Value"]`, with the value escaped.
std::string write_tag(std::string_view name, std::string_view value);
std::string escaped_tag_value(std::string_view value);

}  // namespace base
}  // namespace pgnlint
