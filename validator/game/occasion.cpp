#include "game/occasion.hpp"

#include <algorithm>

#include "text/date.hpp"

namespace pgnlint::game {
namespace {

unsigned earliest_number(std::string_view digits) {
  unsigned number = 0;
  for (const char digit : digits) number = number * 10 + (is_digit(digit) ? static_cast<unsigned>(digit - '0') : 0);
  return number;
}

Date parts_of(std::string_view date) {
  const auto if_known = [](std::string_view digits) {
    return static_cast<std::uint8_t>(is_digit(digits[0]) && is_digit(digits[1]) ? earliest_number(digits) : 0);
  };
  return {static_cast<std::uint16_t>(earliest_number(date.substr(0, 4))), if_known(date.substr(5, 2)),
          if_known(date.substr(8)), is_digit(date[0]) && is_digit(date[3])};
}

bool mentions_any(std::string_view value, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return mentions(value, word); });
}

}  // namespace

Date date_in(const Game& game, TagName tag) {
  const std::string_view value = game.tags.raw_value(tag);
  if (value.empty()) return {};
  if (text::has_date_form(value)) return parts_of(value);
  const std::vector<std::string> dates = text::read_date(value).dates;
  return dates.empty() ? Date() : parts_of(dates.front());
}

Date date_of(const Game& game) {
  for (const TagName tag : {TagName::date, TagName::utc_date, TagName::event_date}) {
    if (const Date date = date_in(game, tag); date.year >= 1000) return date;
  }
  return {};
}

const Tag* find_tag(const Game& game, std::string_view name) {
  const std::span<const Tag> tags = game.section.tags;
  const auto last = std::find_if(tags.rbegin(), tags.rend(), [&](const Tag& tag) {
    return game.has_plain_tags ? tag.name.length == name.size() && same_ignoring_case(name, game.text_of(tag.name))
                               : same_ignoring_case(name, tag_name(tag, game.section.text));
  });
  return last != tags.rend() ? &*last : nullptr;
}

bool mentions(std::string_view value, std::string_view word) {
  return std::search(value.begin(), value.end(), word.begin(), word.end(),
                     [](char written, char small) { return to_small(written) == small; }) != value.end();
}

bool is_played_on_screen(const Game& game) {
  const std::string_view site = trim(game.tags.raw_value(TagName::site));
  // The servers also relay games from real boards. `INT` is the country that databases give to the internet.
  if (mentions_any(site, {"/broadcast/", "/events/"})) return false;
  if (site.ends_with(" INT") || mentions_any(site, {"lichess", "chess.com", "freechess", "playchess", "internet"}))
    return true;
  const auto is_program = [&](std::string_view tag) {
    const Tag* type = find_tag(game, tag);
    return type != nullptr && same_ignoring_case(game.text_of(type->value), "program");
  };
  // Cute Chess and fastchess write the last of these.
  return (is_program("WhiteType") && is_program("BlackType")) || find_tag(game, "GameDuration") != nullptr;
}

// Chess.com starts the tag with the winner's name, so a cause counts only as the whole value or as its last words.
bool lost_on_time(const Game& game) {
  std::string termination(trim(game.tags.raw_value(TagName::termination)));
  std::transform(termination.begin(), termination.end(), termination.begin(), to_small);
  if (termination.ends_with(" on time") || termination.ends_with(" timeout") || termination.starts_with("time forfeit"))
    return true;
  std::erase_if(termination, [](char c) { return !is_letter(c); });
  constexpr std::array<std::string_view, 9> causes{"time",   "timeout",  "timedout",    "timeforfeit", "timeloss",
                                                   "timeup", "timeover", "timeexpired", "timeexceeded"};
  return std::find(causes.begin(), causes.end(), termination) != causes.end();
}

bool lost_by_illegal_move(const Game& game) {
  return mentions_any(game.tags.raw_value(TagName::termination),
                      {"illegal move", "illegal_move", "illegalmove", "illegal-move"});
}

bool is_decided_off_the_board(const Game& game) {
  const auto is_forfeit = [](const std::optional<Claim>& claim) { return claim && claim->written.forfeit; };
  if (is_forfeit(game.outcome.marker) || is_forfeit(game.outcome.tag)) return true;
  std::string_view cause = game.tags.raw_value(TagName::termination);
  if (const std::size_t won = cause.rfind(" won "); won != std::string_view::npos) cause.remove_prefix(won);
  return !lost_on_time(game) && !lost_by_illegal_move(game) &&
         mentions_any(cause, {"abandon", "adjudicat", "death", "emergency", "infraction", "forfeit", "illegal",
                              "stalled", "disconnect"});
}

}  // namespace pgnlint::game
