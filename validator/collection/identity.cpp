#include "collection/identity.hpp"

#include <algorithm>

#include "annotations/tag_values.hpp"
#include "collection/names.hpp"
#include "game/occasion.hpp"

namespace pgnlint::collection {
namespace {

using game::TagName;

std::uint64_t digest_of_round(std::string_view text) {
  while (text.starts_with('0')) text.remove_prefix(1);
  return digest_of_phrase(text);
}

}  // namespace

Occasion occasion_of(const game::Game& game) {
  const std::string_view round = trim(game.tags.raw_value(TagName::round));
  const std::size_t period = std::min(round.find('.'), round.size());
  game::Date date = date_in(game, TagName::date);
  if (!date.has_exact_year) date = date_in(game, TagName::utc_date);
  Occasion occasion{.event = digest_of_phrase(game.tags.raw_value(TagName::event)),
                    .site = digest_of_phrase(game.tags.raw_value(TagName::site)),
                    .round = digest_of_round(round.substr(0, period)),
                    .subround = digest_of_round(round.substr(std::min(period + 1, round.size()))),
                    .year = date.has_exact_year ? date.year : std::uint16_t{0},
                    .month = date.month,
                    .day = date.day};
  // Two players meet many times on one day online, and no round tells those games apart.
  const TagName time_tag = game.tags.find(TagName::utc_time) != nullptr ? TagName::utc_time : TagName::time;
  if (const std::string_view time = game.tags.raw_value(time_tag); annotations::is_time_of_day(time)) {
    const auto part = [&](std::size_t at) { return static_cast<std::uint32_t>(move_number_value(time.substr(at))); };
    occasion.second = (part(0) * 60 + part(3)) * 60 + part(6) + 1;
  }
  return occasion;
}

bool may_be_one(const Occasion& one, const Occasion& other) {
  const auto agree = [](std::uint64_t a, std::uint64_t b) { return a == b || a == 0 || b == 0; };
  return agree(one.event, other.event) && agree(one.site, other.site) && agree(one.round, other.round) &&
         agree(one.subround, other.subround) && agree(one.year, other.year) && agree(one.month, other.month) &&
         agree(one.day, other.day) && agree(one.second, other.second);
}

void fill_in(Occasion& vague, const Occasion& other) {
  const auto fill = [](auto& part, auto known) {
    if (part == 0) part = known;
  };
  fill(vague.event, other.event);
  fill(vague.site, other.site);
  fill(vague.round, other.round);
  fill(vague.subround, other.subround);
  fill(vague.year, other.year);
  fill(vague.month, other.month);
  fill(vague.day, other.day);
  fill(vague.second, other.second);
}

std::string player_in(const game::Game& game, TagName tag) {
  constexpr std::size_t longest = UINT16_MAX;
  return std::string(trim(game.tags.raw_value(tag)).substr(0, longest));
}

void add_to(Digest& digest, const Occasion& occasion) {
  digest.add(occasion.event).add(occasion.site).add(occasion.round).add(occasion.subround);
  digest.add(occasion.year).add(occasion.month).add(occasion.day).add(occasion.second);
}

}  // namespace pgnlint::collection
