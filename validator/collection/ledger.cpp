#include "collection/ledger.hpp"

namespace pgnlint::collection {

void Ledger::begin_file(std::string name) {
  if (files_.size() >> Place::file_bits != 0)
    throw text::Failure("cannot compare the games of more than 67 million files");
  files_.push_back({std::move(name)});
  if (!repertoire_.empty()) repertoire_ = {};
}

Place Ledger::place_at(std::uint64_t line) const {
  return {(files_.size() - 1) & ((std::uint64_t{1} << Place::file_bits) - 1), line & (UINT64_MAX >> Place::file_bits)};
}

void Ledger::compare_whole(const Sketch& sketch, Place place, std::vector<Match>& matches) {
  std::optional<Match> twin = sketch.play ? duplicates_.compare(*sketch.play, place) : std::nullopt;
  if (twin && !sketch.wanted.has(twin->kind)) twin.reset();
  if (twin) matches.push_back(*twin);
  const std::size_t matches_of_twin = matches.size();
  if (sketch.last_position) {
    const Place* earlier = last_positions_.find(*sketch.last_position);
    if (earlier == nullptr) last_positions_.add(*sketch.last_position, place);
    if (earlier != nullptr && !twin) matches.push_back({.kind = Comparison::same_position, .place = *earlier});
  }
  if (sketch.pairing) events_.compare(*sketch.pairing, sketch.wanted, place, matches);
  // A copy is one fault, but later games are still held against its tags.
  if (twin && twin->kind == Comparison::same_game) matches.resize(matches_of_twin);
}

void Ledger::enter(const Sketches& sketches, std::vector<Match>& matches) {
  for (const Sketch& sketch : sketches.games) {
    if (sketch.play) duplicates_.expect(*sketch.play);
    if (sketch.last_position) last_positions_.expect(*sketch.last_position);
  }
  std::size_t next_choice = 0;
  for (const Sketch& sketch : sketches.games) {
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
