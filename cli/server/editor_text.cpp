#include "server/editor_text.hpp"

#include <algorithm>

#include "base/characters.hpp"

namespace pgnlint::cli::server {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

void EditorText::replace(std::size_t begin, std::size_t end, std::string_view text) {
  text_.replace(begin, std::max(begin, end) - begin, text);
  find_lines();
}

void EditorText::find_lines() {
  line_starts_.assign(1, 0);
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n')) line_starts_.push_back(i + 1);
  }
  known_offset_ = 0;
  known_place_ = {};
}

std::size_t EditorText::units_in(char byte) const {
  if (unit_ == Unit::utf8) return 1;
  if (continues_character(byte)) return 0;
  return unit_ == Unit::utf16 && static_cast<unsigned char>(byte) >= 0xF0U ? 2 : 1;
}

std::size_t EditorText::units_between(std::size_t begin, std::size_t end) const {
  std::size_t units = 0;
  for (const char byte : std::string_view(text_).substr(begin, end - begin)) units += units_in(byte);
  return units;
}

std::size_t EditorText::offset_of(Place place) const {
  if (place.line >= line_starts_.size()) return text_.size();
  std::size_t offset = line_starts_[place.line];
  for (std::size_t units = 0; offset < text_.size() && !is_line_end(text_[offset]); ++offset) {
    if (units >= place.character && !continues_character(text_[offset])) break;
    units += units_in(text_[offset]);
  }
  return offset;
}

Place EditorText::place_of(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto line = static_cast<std::size_t>(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset) -
                                             line_starts_.begin()) -
                    1;
  if (line != known_place_.line) {
    known_offset_ = line_starts_[line];
    known_place_ = {line, 0};
  }
  known_place_.character = offset >= known_offset_ ? known_place_.character + units_between(known_offset_, offset)
                                                   : known_place_.character - units_between(offset, known_offset_);
  known_offset_ = offset;
  return known_place_;
}

}  // namespace pgnlint::cli::server
