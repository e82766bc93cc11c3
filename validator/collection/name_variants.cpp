#include "collection/name_variants.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace pgnlint::collection {
namespace {

// They are then forgotten, so that an archive's players take no memory by the game.
constexpr std::size_t most_entrants = 20'000;
constexpr std::size_t most_entrants_under_hash = 32;

bool names_one_person(std::string_view name) {
  return !stands_for_nobody(name) && Surname::is_in(name) && name.find(':') == std::string_view::npos &&
         name.find('&') == std::string_view::npos && name.find(" and ") == std::string_view::npos;
}

}  // namespace

void NameVariants::tell(const Player& player, const Named& other, NameEvidence evidence, std::vector<Match>& matches) {
  if (player.name == other.name || !Surname::is_in(player.name) || !Surname::is_in(other.name)) return;
  // Two files may have two encodings.
  const std::uint64_t ours = Digest().add(text::to_utf8(player.name)).value();
  const std::uint64_t theirs = Digest().add(text::to_utf8(other.name)).value();
  const Key key = Digest().add(std::min(ours, theirs)).add(std::max(ours, theirs)).key();
  if (ours == theirs || told_.find(key) != nullptr) return;
  told_.add(key, true);
  Match& match = matches.emplace_back(
      Match{.kind = Comparison::other_name, .place = other.place, .evidence = evidence, .player = player.color});
  match.players[index_of(player.color)] = other.name;
}

void NameVariants::compare_by_id(const Player& player, std::vector<Match>& matches) {
  if (player.fide_id == 0) return;
  const Key key = Digest().add(player.fide_id).key();
  if (const Named* earlier = by_id_.find(key)) return tell(player, *earlier, NameEvidence::fide_id, matches);
  if (Surname::is_in(player.name)) by_id_.add(key, {player.name, player.place});
}

void NameVariants::compare_with_copy(const Player& player, const Match& copy, std::vector<Match>& matches) {
  tell(player, {copy.players[index_of(player.color)], copy.place}, NameEvidence::copy, matches);
}

bool NameVariants::Entrant::may_be(const Entrant& other) const {
  const auto agree = [](auto a, auto b) { return a == b || a == 0 || b == 0; };
  const bool have_met = place.file == other.place.file && place.line == other.place.line;
  return event == other.event && (rounds & other.rounds) == 0 && !have_met && agree(fide_id, other.fide_id) &&
         agree(rating, other.rating) &&
         (spelling.is_slip_of(other.spelling) || is_mistyped(name, other.name) ||
          may_name_one_player(name, other.name));
}

void NameVariants::compare_in_event(const Player& player, const Pairing& pairing, std::vector<Match>& matches) {
  const std::uint64_t round = pairing.round ? std::uint64_t{1} << *pairing.round % 64 : 0;
  const Key key = Digest(pairing.event).add(player.name).key();
  bool is_known = false;
  by_name_.for_each(key, [&](std::uint32_t number) {
    if (entrants_[number].name != player.name) return;
    entrants_[number].rounds |= round;
    is_known = true;
  });
  if (is_known || !names_one_person(player.name)) return;

  if (entrants_.size() == most_entrants) {
    entrants_.clear();
    by_name_.clear();
    by_spelling_.clear();
  }
  const auto number = static_cast<std::uint32_t>(entrants_.size());
  entrants_.push_back({{player.name, player.place},
                       Spelling(player.name),
                       pairing.event.value(),
                       player.fide_id,
                       pairing.ratings[index_of(player.color)],
                       round});
  by_name_.add(key, number);
  std::uint32_t namesake = number;
  for (const std::uint64_t hash : entrants_.back().spelling.hashes()) {
    const Key alike = Digest(pairing.event).add(hash).key();
    std::size_t count = 0;
    by_spelling_.for_each(alike, [&](std::uint32_t other) {
      ++count;
      if (other < namesake && entrants_.back().may_be(entrants_[other])) namesake = other;
    });
    if (count < most_entrants_under_hash) by_spelling_.add(alike, number);
  }
  if (namesake != number) tell(player, entrants_[namesake], NameEvidence::event, matches);
}

}  // namespace pgnlint::collection
