#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pgnlint::cli::server {

/// What the editor counts a line's characters in.
enum class Unit : std::uint8_t { utf8, utf32, utf16 };

/// From 0.
struct Place {
  std::size_t line = 0;
  std::size_t character = 0;
};

/// The text of an open file, in UTF-8. LF, CRLF and a lone CR each end a line.
class EditorText {
 public:
  EditorText(std::string text, Unit unit) : text_(std::move(text)), unit_(unit) { find_lines(); }

  const std::string& bytes() const { return text_; }
  void replace(std::size_t begin, std::size_t end, std::string_view text);

  /// A place past the end of its line, or of the text, is at that end.
  std::size_t offset_of(Place place) const;
  Place place_of(std::size_t offset) const;

 private:
  void find_lines();
  std::size_t units_in(char byte) const;
  std::size_t units_between(std::size_t begin, std::size_t end) const;

  std::string text_;
  Unit unit_;
  std::vector<std::size_t> line_starts_;
  // The last answer, so that the findings of one long line do not each count from its start.
  mutable std::size_t known_offset_ = 0;
  mutable Place known_place_;
};

}  // namespace pgnlint::cli::server
