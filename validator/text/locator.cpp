#include "text/locator.hpp"

#include "text/line_ends.hpp"
#include "text/unicode.hpp"

namespace pgnlint::text {

// A CRLF ends its line at the LF, also when an offset falls between the two.
std::uint64_t Locator::line_ends_between(std::size_t begin, std::size_t end) const {
  const bool splits_pair = end > begin && text_.substr(end - 1, 2) == "\r\n";
  return count_line_ends(text_.substr(begin, end - begin)) - (splits_pair ? 1 : 0);
}

Location Locator::move_to(std::size_t offset) {
  offset = in_text(offset);
  const bool forward = offset >= offset_;
  const auto [begin, end] = std::minmax(offset, offset_);
  if (const std::uint64_t lines = line_ends_between(begin, end); lines == 0) {
    const std::size_t characters = count_characters(text_.substr(begin, end - begin));
    location_.column = forward ? location_.column + characters : location_.column - characters;
  } else {
    std::size_t line_start = offset;
    while (line_start > start_ && !is_line_end(text_[line_start - 1])) --line_start;
    location_.line = forward ? location_.line + lines : location_.line - lines;
    location_.column = (line_start == start_ ? start_location_.column : 1) +
                       count_characters(text_.substr(line_start, offset - line_start));
  }
  offset_ = offset;
  return location_;
}

}  // namespace pgnlint::text
