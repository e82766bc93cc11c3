#include "base/characters.hpp"

#include <optional>

namespace pgnlint {
inline namespace base {
namespace {

// Bytes 0x80 to 0x9F. The five that Windows-1252 leaves open keep their Latin-1 meaning.
constexpr std::u32string_view windows_1252 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windows_1252.size() == 32);

std::optional<Character> first_utf8_sequence(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
  const unsigned bytes = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < bytes) return std::nullopt;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char c : text.substr(1, bytes - 1)) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    code = code << 6U | (byte & 0x3FU);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  return Character{code, bytes};
}

}  // namespace

Character first_character(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return {byte, 1};
  if (const auto sequence = first_utf8_sequence(text)) return *sequence;
  return {byte < 0xA0 ? windows_1252[byte - 0x80U] : char32_t{byte}, 1};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> trailing) | code >> (6 * trailing));
  while (trailing-- > 0) text += static_cast<char>(0x80U | (code >> (6 * trailing) & 0x3FU));
}

}  // namespace base
}  // namespace pgnlint
