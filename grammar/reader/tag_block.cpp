#include "reader/tag_block.hpp"

#include <algorithm>
#include <vector>

#include "recovery/broken_tag.hpp"
#include "recovery/tag.hpp"

namespace pgnlint::reader {
namespace {

constexpr std::size_t most_compared_bytes = recovery::brace_window / 2;

struct WrittenTag {
  std::string name;
  std::string_view text;
};
using Block = std::vector<WrittenTag>;

std::optional<WrittenTag> take_tag(std::string_view& rest) {
  using namespace recovery;
  const auto name = peek_tag_name(rest);
  if (!name) return std::nullopt;
  std::string comparable = comparable_name({.name = *name}, rest);
  const std::string_view text = take<sor<tag_pair, standard::rest_of_line>>(rest);
  take<seq<gap, opt<newline>, gap>>(rest);
  return WrittenTag{std::move(comparable), text};
}

/// From an `Event` tag up to the next one, an empty line or the movetext.
Block block_at(std::string_view rest) {
  Block block;
  while (block.size() < most_compared_tags) {
    auto tag = take_tag(rest);
    if (!tag || (tag->name == "event") != block.empty()) break;
    block.push_back(std::move(*tag));
  }
  return block;
}

template <typename Part>
bool has(const Block& block, Part WrittenTag::*part, const Part& wanted) {
  return std::any_of(block.begin(), block.end(), [&](const WrittenTag& tag) { return tag.*part == wanted; });
}

bool is_within(const Block& part, const Block& whole) {
  return std::all_of(part.begin(), part.end(),
                     [&](const WrittenTag& tag) { return has(whole, &WrittenTag::text, tag.text); });
}

}  // namespace

std::string comparable_name(const Tag& tag, std::string_view text) {
  std::string name = base::tag_name(tag, text);
  std::transform(name.begin(), name.end(), name.begin(), to_small);
  return name;
}

bool opens_next_game(std::span<const Tag> earlier, std::string_view text, std::string_view rest,
                     bool after_empty_line) {
  const auto is_event = [&](const Tag& tag) { return same_ignoring_case(tag.name.in(text), "Event"); };
  if (earlier.size() > most_compared_tags ||
      (!after_empty_line && std::none_of(earlier.begin(), earlier.end(), is_event)))
    return false;
  const Block next = block_at(rest.substr(0, most_compared_bytes));
  if (next.size() < 2) return false;
  Block before;
  for (const Tag& tag : earlier) before.push_back({comparable_name(tag, text), tag.span.in(text)});
  if (!after_empty_line) return !is_within(before, next);
  return std::any_of(next.begin(), next.end(),
                     [&](const WrittenTag& tag) { return has(before, &WrittenTag::name, tag.name); });
}

}  // namespace pgnlint::reader
