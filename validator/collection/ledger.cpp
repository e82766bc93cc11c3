#include "collection/ledger.hpp"
#include <algorithm>

namespace pgnlint::collection {

namespace {

/// An arbiter must hear first of two results, or of two orders of the colors.
bool outweighs_copy(const Match& match, const PlaySketch& play) {
  return match.kind == Comparison::same_pair && (match.result != play.result || match.has_other_colors);
}

}  // namespace

void Ledger::begin_file(std::string name) {
  if (files_.size() >> Place::file_bits != 0)
    throw text::Failure("cannot compare the games of more than 67 million files");
  files_.push_back({std::move(name)});
  if (!repertoire_.empty()) repertoire_ = {};
}

Place Ledger::place_at(std::uint64_t line) const {
  return {(files_.size() - 1) & ((std::uint64_t{1} << Place::file_bits) - 1), line & (UINT64_MAX >> Place::file_bits)};
}

std::optional<Match> Ledger::find_twin(const Sketch& sketch, Place place) {
  const PlaySketch& play = sketch.play.value();
  const bool wants_spellings = has_any(sketch.wanted, Comparison::near_copy, Comparison::other_name);
  Duplicates::Verdict verdict = duplicates_.compare(play, place, wants_spellings, games_);
  std::optional<Match> near =
      verdict.number ? near_copies_.compare(play, sketch.hashes, *verdict.number, sketch.wanted, games_) : std::nullopt;
  return verdict.twin ? std::move(verdict.twin) : std::move(near);
}

void Ledger::compare_names(const Sketch& sketch, Place place, const Match* copy, std::vector<Match>& matches) {
  if (sketch.play->players[0] == sketch.play->players[1]) return;  // One of them is wrong.
  for (const Color color : colors) {
    const NameVariants::Player player{sketch.play.value().players[index_of(color)], color,
                                      sketch.fide_ids[index_of(color)], place};
    names_.compare_by_id(player, matches);
    if (copy != nullptr) names_.compare_with_copy(player, *copy, matches);
    if (sketch.pairing) names_.compare_in_event(player, *sketch.pairing, matches);
  }
}

void Ledger::compare_whole(const Sketch& sketch, Place place, std::vector<Match>& matches) {
  std::optional<Match> twin = sketch.play ? find_twin(sketch, place) : std::nullopt;
  const bool is_copy = twin && twin->kind != Comparison::same_moves;
  if (sketch.play && sketch.wanted.has(Comparison::other_name))
    compare_names(sketch, place, is_copy ? &*twin : nullptr, matches);
  if (twin && twin->kind == Comparison::near_copy && twin->unlike_plies == 0 && sketch.play->is_long &&
      !sketch.wanted.has(twin->kind))
    twin->kind = Comparison::same_moves;
  if (twin && !sketch.wanted.has(twin->kind)) twin.reset();

  if (sketch.last_position) {
    const Place* earlier = last_positions_.find(*sketch.last_position);
    if (earlier == nullptr) last_positions_.add(*sketch.last_position, place);
    if (earlier != nullptr && !twin) matches.push_back({.kind = Comparison::same_position, .place = *earlier});
  }

  std::vector<Match> in_event;
  if (sketch.pairing) events_.compare(*sketch.pairing, sketch.wanted, place, in_event);
  if (sketch.pairing && sketch.play) seats_.compare(*sketch.pairing, sketch.seating, *sketch.play, place, in_event);
  std::erase_if(in_event, [&](const Match& match) { return !sketch.wanted.has(match.kind); });
  // A copy is one fault, but later games are still held against its tags.
  const auto conflict = std::find_if(in_event.begin(), in_event.end(), [&](const Match& match) {
    return sketch.play && outweighs_copy(match, *sketch.play);
  });
  if (twin) matches.push_back(conflict != in_event.end() ? *conflict : *twin);
  if (!twin || (twin->kind == Comparison::same_moves && conflict == in_event.end()))
    matches.insert(matches.end(), in_event.begin(), in_event.end());
}

void Ledger::expect(const Sketch& sketch) const {
  if (sketch.play) duplicates_.expect(*sketch.play);
  if (sketch.play && !sketch.play->plies.empty()) near_copies_.expect(sketch.hashes);
  if (sketch.play && sketch.pairing && sketch.wanted.has(Comparison::other_name)) {
    for (const std::string& name : sketch.play->players) names_.expect(name, *sketch.pairing);
  }
  if (sketch.last_position) last_positions_.expect(*sketch.last_position);
}

void Ledger::enter(const Sketches& sketches, std::vector<Match>& matches) {
  constexpr std::size_t games_ahead = 4;
  std::size_t next_choice = 0;
  for (std::size_t i = 0; i < sketches.games.size(); ++i) {
    if (i + games_ahead < sketches.games.size()) expect(sketches.games[i + games_ahead]);
    const Sketch& sketch = sketches.games[i];
    const std::size_t matches_before = matches.size();
    files_.back().counts_texts = sketch.text_number.has_value();
    compare_whole(sketch, place_at(sketch.text_number.value_or(sketch.line)), matches);
    for (; next_choice < sketch.choices_end; ++next_choice) {
      const FirstChoice& choice = sketches.choices[next_choice];
      if (auto match = repertoire_.compare(choice, place_at(sketch.text_number.value_or(choice.location.line))))
        matches.push_back(std::move(*match));
    }
    for (Match& match : std::span(matches).subspan(matches_before)) {
      match.site = sketch.site;
      match.file = files_[match.place.file].name;
      match.counts_texts = files_[match.place.file].counts_texts;
    }
  }
}

}  // namespace pgnlint::collection
