#pragma once

#include <string>
#include <string_view>

#include "pgnlint/finding.hpp"

namespace pgnlint::cli::report {

// The parameters of the terminal's "select graphic rendition".
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view blue = "34";
constexpr std::string_view color_of(Severity severity) { return severity == Severity::error ? "1;31" : "1;33"; }

inline std::string painted(std::string_view text, std::string_view style, bool color) {
  if (!color) return std::string(text);
  return std::string("\x1B[").append(style).append("m").append(text).append("\x1B[0m");
}

}  // namespace pgnlint::cli::report
