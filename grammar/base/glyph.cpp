#include "base/glyph.hpp"

#include <array>
#include <charconv>
#include <limits>

#include "base/characters.hpp"

namespace pgnlint {
inline namespace base {
namespace {

struct Glyph {
  std::u32string_view spelling;
  unsigned nag;
};

constexpr std::array<Glyph, 47> glyphs{{
    {U"‼", 3},    {U"⁇", 4},    {U"⁉", 5},    {U"⁈", 6},    {U"□", 7},    {U"[]", 8},   {U"=", 10},    {U"∞", 13},
    {U"~", 13},   {U"⩲", 14},   {U"+=", 14},  {U"+/=", 14}, {U"⩱", 15},   {U"=+", 15},  {U"=/+", 15},  {U"±", 16},
    {U"+/-", 16}, {U"∓", 17},   {U"-/+", 17}, {U"+-", 18},  {U"-+", 19},  {U"+--", 20}, {U"--+", 21},  {U"⨀", 22},
    {U"⊙", 22},   {U"○", 26},   {U"⟳", 32},   {U"↑↑", 32},  {U"↑", 36},   {U"→", 40},   {U"=∞", 44},   {U"=/∞", 44},
    {U"~=", 44},  {U"⇆", 132},  {U"⇄", 132},  {U"⊕", 138},  {U"∆", 140},  {U"Δ", 140},  {U"/\\", 140}, {U"∇", 141},
    {U"⌓", 142},  {U"<=", 143}, {U"RR", 145}, {U"N", 146},  {U"TN", 146}, {U"D", 201},  {U"[#]", 201},
}};

std::size_t matching_length(std::string_view text, std::u32string_view spelling) {
  std::size_t length = 0;
  for (const char32_t wanted : spelling) {
    if (length == text.size()) return 0;
    const Character found = first_character(text.substr(length));
    const bool typeset_minus = wanted == U'-' && (found.code == U'−' || found.code == U'–');
    if (found.code != wanted && !typeset_minus) return 0;
    length += found.bytes;
  }
  return length;
}

// `???` says no more than `??`.
unsigned nag_of_suffix(std::string_view suffix) {
  const bool good = suffix.front() == '!';
  if (suffix.size() == 1) return good ? 1 : 2;
  if (suffix.find(good ? '?' : '!') == std::string_view::npos) return good ? 3 : 4;
  return good ? 5 : 6;
}

}  // namespace

std::optional<unsigned> nag_of(std::string_view annotation) {
  if (annotation.starts_with('$')) {
    unsigned nag = std::numeric_limits<unsigned>::max();
    std::from_chars(annotation.data() + 1, annotation.data() + annotation.size(), nag);
    return nag;
  }
  if (annotation.starts_with('!') || annotation.starts_with('?')) return nag_of_suffix(annotation);
  for (const Glyph& glyph : glyphs) {
    if (matching_length(annotation, glyph.spelling) == annotation.size()) return glyph.nag;
  }
  return std::nullopt;
}

std::size_t glyph_length(std::string_view text) {
  if (text.empty()) return 0;
  const char32_t first = first_character(text).code;
  std::size_t longest = 0;
  for (const Glyph& glyph : glyphs) {
    if (first < 0x80 && first != glyph.spelling.front()) continue;
    longest = std::max(longest, matching_length(text, glyph.spelling));
  }
  return longest;
}

}  // namespace base
}  // namespace pgnlint
