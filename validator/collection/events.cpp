#include "collection/events.hpp"

#include <utility>

#include "annotations/tag_values.hpp"
#include "game/occasion.hpp"

namespace pgnlint::collection {
namespace {

using game::TagName;

/// A league has a new rating list every month, and a club holds an event of one name many times a year.
bool is_same_sitting(std::uint16_t day, std::uint16_t other) {
  constexpr int longest_tournament = 25;
  return day == 0 || other == 0 || std::abs(day - other) <= longest_tournament;
}

bool is_exhibition(std::string_view event) {
  const std::string_view last_word = event.substr(event.find_last_of(' ') + 1);
  return game::mentions(event, "simul") || game::mentions(event, "exhib") || same_ignoring_case(last_word, "sim");
}

Pairing::Player player_of(const game::Game& game, TagName name_tag, TagName rating_tag) {
  const std::string_view name = trim(game.tags.raw_value(name_tag));
  for (const std::string_view nobody : {"NN", "N.N.", "bye", "spielfrei", "exempt"}) {
    if (same_ignoring_case(name, nobody)) return {};
  }
  return {digest_of_words(name), Surname::of(name),
          annotations::rating_in(game.tags.raw_value(rating_tag)).value_or(0)};
}

}  // namespace

std::optional<Pairing> sketch_pairing(const game::Game& game) {
  const std::string_view event = trim(game.tags.raw_value(TagName::event));
  const std::string_view round = trim(game.tags.raw_value(TagName::round));
  const bool has_round = !round.empty() && is_digit(round.front());
  const std::uint64_t name = digest_of_words(event);
  if (name == 0 || is_exhibition(event) || is_played_on_screen(game) || (!has_round && game::mentions(event, "arena")))
    return std::nullopt;
  Pairing pairing{.players = {player_of(game, TagName::white, TagName::white_elo),
                              player_of(game, TagName::black, TagName::black_elo)}};
  if (has_round) pairing.round = move_number_value(round);
  const game::Date date = date_of(game);
  if (date.month != 0 && date.day != 0) pairing.day = static_cast<std::uint16_t>(date.month * 61 / 2 + date.day);
  const std::string_view site = game.tags.raw_value(TagName::site);
  const bool is_link = game::mentions(site, "://");  // A broadcast has one for each game.
  pairing.event.add(name).add(is_link ? 0 : digest_of_words(site)).add(date.year);
  for (const std::string_view part : {"Section", "Stage"}) {
    if (const Tag* tag = find_tag(game, part)) pairing.event.add(digest_of_words(game.text_of(tag->value)));
  }
  return pairing;
}

std::optional<Match> Events::compare_opponents(const Pairing& pairing, Color player, Place place) {
  const Meeting meeting{pairing.players[index_of(opponent(player))].surname, place, pairing.day};
  if (!pairing.round || !meeting.opponent.is_known()) return std::nullopt;
  const Key key = Digest(pairing.event).add(pairing.players[index_of(player)].name).add(*pairing.round).key();
  Meeting* earlier = meetings_.find(key);
  if (earlier == nullptr) {
    meetings_.add(key, meeting);
    return std::nullopt;
  }
  // The latest stays, so that a match of several games against the second opponent is one fault.
  if (earlier->opponent.fits(meeting.opponent) && is_same_sitting(earlier->day, meeting.day)) return std::nullopt;
  const Meeting other = std::exchange(*earlier, meeting);
  if (!is_same_sitting(other.day, meeting.day)) return std::nullopt;
  return Match{.kind = Comparison::same_round, .place = other.place, .player = player};
}

std::optional<Match> Events::compare_ratings(const Pairing& pairing, Color player, Place place) {
  const Pairing::Player& who = pairing.players[index_of(player)];
  if (who.rating == 0 || who.rating > UINT32_MAX) return std::nullopt;
  const Rating rating{place, static_cast<std::uint32_t>(who.rating), pairing.day};
  const Digest of_player = Digest(pairing.event).add(who.name);
  Rating* first = ratings_.find(of_player.key());
  if (first == nullptr) {
    ratings_.add(of_player.key(), rating);
  } else if (!is_same_sitting(first->day, rating.day)) {
    *first = rating;
  } else if (const Key other = Digest(of_player).add(rating.rating).key();
             first->rating != rating.rating && ratings_.find(other) == nullptr) {
    ratings_.add(other, rating);  // Each other rating is told once.
    return Match{.kind = Comparison::other_rating, .place = first->place, .rating = first->rating, .player = player};
  }
  return std::nullopt;
}

void Events::compare(const Pairing& pairing, Comparisons wanted, Place place, std::vector<Match>& matches) {
  bool has_wrong_round = false;  // Which both players may show.
  for (const Color player : colors) {
    if (pairing.players[index_of(player)].name == 0) continue;
    if (auto match = wanted.has(Comparison::same_round) ? compare_opponents(pairing, player, place) : std::nullopt) {
      if (!std::exchange(has_wrong_round, true)) matches.push_back(std::move(*match));
    }
    if (auto match = wanted.has(Comparison::other_rating) ? compare_ratings(pairing, player, place) : std::nullopt)
      matches.push_back(std::move(*match));
  }
}

}  // namespace pgnlint::collection
