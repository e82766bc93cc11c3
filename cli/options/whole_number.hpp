#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace pgnlint::cli::options {

/// Nothing unless the text is all digits, and they fit the type.
template <typename Number>
std::optional<Number> whole_number_in(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace pgnlint::cli::options
