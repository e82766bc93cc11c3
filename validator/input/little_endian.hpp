#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace pgnlint::input {

/// A number in an archive's header. Bytes past the end count as zero.
inline std::uint64_t little_endian(std::string_view bytes, std::size_t offset, std::size_t width) {
  const std::string_view digits = bytes.substr(std::min(offset, bytes.size()), width);
  std::uint64_t value = 0;
  for (std::size_t i = digits.size(); i-- > 0;) value = value << 8U | static_cast<unsigned char>(digits[i]);
  return value;
}

}  // namespace pgnlint::input
