// The library carries fmt's code, so that its users need not link with fmt.
#define FMT_HEADER_ONLY
#include "text/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "text/slips.hpp"

namespace pgnlint::text {

std::string format_phrase(fmt::string_view format, fmt::format_args arguments) {
  return fmt::vformat(format, arguments);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? phrase(" {} ", last_joint) : ", ";
    text += items[i];
  }
  return text;
}

std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return phrase("1 {}", singular);
  return plural.empty() ? phrase("{} {}s", count, singular) : phrase("{} {}", count, plural);
}

std::optional<std::string_view> nearest(std::string_view word, const std::vector<std::string_view>& candidates) {
  word = word.substr(0, 64);
  std::optional<std::string_view> best;
  std::pair<std::size_t, bool> least{SIZE_MAX, true};
  for (const std::string_view candidate : candidates) {
    const bool starts_otherwise = !same_ignoring_case(word.substr(0, 2), candidate.substr(0, 2));
    // Any two short words are a slip or two apart.
    const std::size_t most = std::min({word.size() / 4 + (starts_otherwise ? 0 : 1), word.size() / 2, std::size_t{3}});
    const std::size_t slips =
        slips_between(word, candidate, most, [](char a, char b) { return to_small(a) == to_small(b); });
    if (slips > most || !(std::pair(slips, starts_otherwise) < least)) continue;
    best = candidate;
    least = {slips, starts_otherwise};
  }
  for (const std::string_view candidate : candidates) {
    if (!best && word.size() >= 4 && candidate.find(word) != std::string_view::npos) best = candidate;
  }
  return best;
}

std::string advice_on(std::string_view word, const std::vector<std::string_view>& candidates,
                      std::string_view where_listed, std::string_view prefix) {
  const auto meant = nearest(word, candidates);
  return meant ? phrase("did you mean `{}{}`?", prefix, *meant) : std::string(where_listed);
}

}  // namespace pgnlint::text
