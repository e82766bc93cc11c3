#pragma once

#include <optional>
#include <string>

#include "input/inputs.hpp"

// From a file's bytes to an editor's characters, and back.
namespace pgnlint::editing {

struct Characters {
  std::string text{};  // As the rules see it, in UTF-8 and without a byte order mark.
  bool has_byte_order_mark = false;
  bool is_utf8 = true;
  /// Else the encoding of one or two bytes a character that gives the file's bytes again, if there is one.
  std::string encoding{};
  std::string trouble{};  // Why some or all of the text is missing.
};

/// The input must hold its bytes.
Characters characters_of(const input::Input& file);

/// Nothing if the encoding lacks one of its characters.
std::optional<std::string> in_encoding(std::string_view text, const std::string& encoding);

}  // namespace pgnlint::editing
