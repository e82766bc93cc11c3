// The library carries fmt's code, so that its users need not link with fmt.
#define FMT_HEADER_ONLY
#include "text/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/characters.hpp"

namespace pgnlint::text {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (to_small(c) == to_small(to[i - 1]) ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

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

std::string_view nearest(std::string_view word, const std::vector<std::string_view>& candidates) {
  word = word.substr(0, 64);
  const auto distance = [&](std::string_view candidate) {
    const bool is_part = word.size() >= 4 && candidate.find(word) != std::string_view::npos;
    const bool starts_otherwise = word.substr(0, 1) != candidate.substr(0, 1);
    return std::pair(std::min(edit_distance(word, candidate), is_part ? 2 : word.size() + candidate.size()),
                     starts_otherwise);
  };
  return *std::min_element(candidates.begin(), candidates.end(),
                           [&](std::string_view a, std::string_view b) { return distance(a) < distance(b); });
}

}  // namespace pgnlint::text
