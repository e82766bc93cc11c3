#include "collection/events.hpp"

#include <utility>

namespace pgnlint::collection {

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
  const std::int64_t written = pairing.ratings[index_of(player)];
  if (written == 0 || written > UINT32_MAX) return std::nullopt;
  const Rating rating{place, static_cast<std::uint32_t>(written), pairing.day};
  const Digest of_player = Digest(pairing.event).add(pairing.players[index_of(player)].name);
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
