#include "rewrite/strip.hpp"

#include "base/characters.hpp"
#include "text/line_ends.hpp"

namespace pgnlint::rewrite {
namespace {

constexpr std::size_t no_end = std::string_view::npos;

/// An operand in quotes may hold a `]`. A command that is not closed before the next one is only text.
std::size_t length_of_command(std::string_view text) {
  text = text.substr(0, text.find("[%", 1));
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') is_quoted = !is_quoted;
    if (text[at] == ']' && !is_quoted) return at + 1;
  }
  const std::size_t close = text.find(']');
  return close == no_end ? no_end : close + 1;
}

}  // namespace

std::string without_commands(std::string_view comment) {
  std::string kept;
  bool starts_paragraph = false;
  const auto keep = [&](std::string_view piece) {
    const std::string_view words = trim(piece);
    const std::size_t indent = trim_end(piece).size() - words.size();
    if (!words.empty()) {
      if (!kept.empty()) kept += starts_paragraph || text::count_line_ends(piece.substr(0, indent)) > 1 ? "\n\n" : " ";
      kept += words;
      starts_paragraph = false;
    }
    starts_paragraph = starts_paragraph || text::count_line_ends(piece.substr(indent + words.size())) > 1;
  };
  std::size_t start = 0;
  for (std::size_t at = comment.find("[%"); at != no_end; at = comment.find("[%", at + 1)) {
    const std::size_t length = length_of_command(comment.substr(at));
    if (length == no_end) continue;
    keep(comment.substr(start, at - start));
    start = at + length;
  }
  keep(comment.substr(start));
  return kept;
}

}  // namespace pgnlint::rewrite
