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
  std::string encoding{};     // It was converted from it. With none, what is no UTF-8 was read as Windows-1252.
  bool is_reversible = true;  // Whether that encoding gives the file's bytes again.
  std::string trouble{};      // Why some or all of the text is missing.
};

/// The input must hold its bytes. Throws `Failure` for a file that is surely no chess text.
Characters characters_of(const input::Input& file);

/// Nothing if the encoding lacks one of its characters.
std::optional<std::string> in_encoding(std::string_view text, const std::string& encoding);

}  // namespace pgnlint::editing
