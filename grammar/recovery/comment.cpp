#include "recovery/comment.hpp"

#include "recovery/standard_token.hpp"
#include "recovery/tag.hpp"

namespace pgnlint::recovery {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::size_t next_brace_or_line(std::string_view text, std::size_t from) {
  const char* end = text.data() + text.size();
  const char* found = find_any<'{', '}', '\n', '\r'>(text.data() + from, end);
  return found == end ? none : static_cast<std::size_t>(found - text.data());
}

bool starts_with_tag(std::string_view line) { return starts_with<seq<gap, at_plain_tag>>(line); }

/// Whether the standard reads at least `length` bytes of the text without a fault.
bool is_standard_for(std::string_view text, std::size_t length) {
  std::string_view rest = text;
  while (text.size() - rest.size() < length) {
    if (take<sor<standard::separator, standard_token, standard::tag_pair>>(rest).empty()) return false;
  }
  return true;
}

// Comments do not nest, but programs nest them. Counting braces finds the end that such a program meant. That `}` may
// also stand in a `;` comment, an escape line or a tag, where it is text. Giving up at a depth keeps the time linear.
std::size_t nested_length(std::string_view text) {
  constexpr int max_depth = 8;
  text = text.substr(0, brace_window);
  int depth = 1;
  for (std::size_t at = next_brace_or_line(text, 1); at != none; at = next_brace_or_line(text, at + 1)) {
    if (text[at] == '}' && --depth == 0) return is_standard_for(text, at + 1) ? none : at + 1;
    if (text[at] == '{' && ++depth > max_depth) break;
    if (is_line_end(text[at]) && starts_with_tag(text.substr(at + 1))) break;
  }
  return none;
}

/// The length of a comment that has run into a line of tags. The game's first tag may be glued to its last line.
std::size_t before_game(std::string_view comment) {
  const std::size_t event = comment.rfind("[Event ");
  return event != none && is_wholly<seq<tag_pair, gap, newline>>(comment.substr(event)) ? event : comment.size();
}

}  // namespace

std::size_t find_brace_closing_tag(std::string_view text) {
  const char* end = text.data() + std::min(text.size(), brace_window);
  const char* brace = find_any<'{', '}'>(text.data(), end);
  return brace != end && *brace == '}' ? static_cast<std::size_t>(brace - text.data()) : none;
}

CommentExtent scan_comment(std::string_view text) {
  using Kind = CommentExtent::Kind;
  bool holds_opener = false;
  for (std::size_t at = next_brace_or_line(text, 1); at != none; at = next_brace_or_line(text, at + 1)) {
    if (text[at] == '{') {
      holds_opener = true;
    } else if (text[at] == '}') {
      const std::size_t nested = holds_opener ? nested_length(text) : none;
      return nested != none ? CommentExtent{Kind::nested, nested} : CommentExtent{Kind::closed, at + 1};
    } else if (const std::string_view line = text.substr(at + 1); starts_with_tag(line)) {
      const std::size_t closer = find_brace_closing_tag(line);
      return closer != none ? CommentExtent{Kind::closed, at + closer + 2}
                            : CommentExtent{Kind::unclosed, before_game(text.substr(0, at + 1))};
    }
  }
  return {Kind::unclosed, text.size()};
}

}  // namespace pgnlint::recovery
