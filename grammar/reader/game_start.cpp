#include <algorithm>

#include "reader/section.hpp"
#include "recovery/comment.hpp"
#include "recovery/host_text.hpp"
#include "recovery/standard_token.hpp"
#include "recovery/tag.hpp"

namespace pgnlint::reader {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

bool starts_with_tag_pair(std::string_view text) { return peg::starts_with<recovery::at_plain_tag>(text); }

// Whether the text ends in a result that no tag, `;` comment or escape line can have swallowed.
bool ends_in_result(std::string_view text) {
  text = trim_end(text);
  const auto ends_with_word = [&](std::string_view word) {
    return text.size() > word.size() && text.ends_with(word) && is_blank(text[text.size() - word.size() - 1]);
  };
  if (!ends_with_word("1-0") && !ends_with_word("0-1") && !ends_with_word("1/2-1/2") && !ends_with_word("*"))
    return false;
  const auto line_end = std::find_if(text.rbegin(), text.rend(), is_line_end);
  if (line_end == text.rend()) return false;
  const std::string_view line(line_end.base(), text.end());
  if (line.starts_with('%') || line.find(';') != not_found || line.find('"') != not_found) return false;
  for (std::size_t at = line.find('['); at != not_found; at = line.find('[', at + 1)) {
    if (line[at + 1] != '%') return false;
  }
  return true;
}

}  // namespace

bool starts_with_standard_game(std::string_view text) {
  using namespace standard;
  using opening_tokens = rep<2, spaced<recovery::standard_token>>;
  return starts_with<seq<spaced<opt<escape_line>>, sor<tag_pair, game_termination, opening_tokens>>>(text);
}

std::optional<std::size_t> find_last_game_start(std::string_view text, std::size_t after, std::size_t limit) {
  // Each try may read a whole line and `brace_window` bytes, so the grammar is quicker than many of them.
  int tries = 16;
  for (std::size_t at = text.rfind('[', limit); at != not_found && at > after && tries > 0;
       at = text.rfind('[', at - 1)) {
    if (!is_line_end(text[at - 1]) || !ends_in_result(text.substr(0, at))) continue;
    const std::string_view rest = text.substr(at);
    if (peg::starts_with<recovery::free_tag>(rest) && recovery::find_brace_closing_tag(rest) == not_found) return at;
    --tries;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_resumption(std::string_view text, std::size_t from, std::size_t limit, Format format) {
  if (format != Format::pgn) {
    const std::size_t line_end = text.substr(0, limit).find_first_of("\r\n", from);
    return line_end == not_found ? std::nullopt : std::optional(line_end);
  }
  constexpr std::size_t lookbehind = 16;
  for (std::size_t at = text.find('[', from); at < limit; at = text.find('[', at + 1)) {
    const std::size_t seen = std::min(at, lookbehind);
    if (!trim_end(text.substr(at - seen, seen)).ends_with(']') && starts_with_tag_pair(text.substr(at))) return at;
  }
  return std::nullopt;
}

}  // namespace pgnlint::reader
