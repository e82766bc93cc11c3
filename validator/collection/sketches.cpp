#include "collection/sketches.hpp"
#include "game/record.hpp"

namespace pgnlint::collection {

namespace {

/// From its tags, which are all in sight.
Seat seat_of_next_game(const reader::Section& section) {
  thread_local reader::SectionReader reader;
  thread_local game::Game next;
  for (std::size_t start = 0; start < section.following.size(); start += next.section.text.size()) {
    next.section = reader.read(section.following, start, section.format, *section.language);
    if (!next.is_game()) continue;
    record_tags(next);
    auto pairing = sketch_pairing(next);
    if (!pairing) break;
    add_players(next, *pairing);
    return sketch_seating(next, *pairing).seat;
  }
  return {};
}

void sketch_played_game(const game::Game& game, Sketch& sketch) {
  const Comparisons wanted = sketch.wanted;
  const bool wants_names = wanted.has(Comparison::other_name);
  const bool wants_plies = wants_names || has_any(wanted, Comparison::partial_copy, Comparison::near_copy);
  const bool wants_seats = has_any(wanted, Comparison::same_board, Comparison::same_pair);
  if (wants_plies || wants_seats || has_any(wanted, Comparison::same_game, Comparison::same_moves))
    sketch.play = sketch_play(game);
  if (wants_plies) {
    add_plies(game, *sketch.play);
    sketch.hashes = NearCopies::hashes_of(*sketch.play);
  }
  if (wants_names) sketch.fide_ids = {fide_id_of(game, Color::white), fide_id_of(game, Color::black)};
  const bool wants_players = wants_seats || has_any(wanted, Comparison::same_round, Comparison::other_rating);
  if (wants_names || wants_players) sketch.pairing = sketch_pairing(game);
  if (wants_players && sketch.pairing) add_players(game, *sketch.pairing);
  if (wants_seats && sketch.pairing) sketch.seating = sketch_seating(game, *sketch.pairing);
  if (sketch.seating.seat.round != 0) sketch.seating.next = seat_of_next_game(game.section);
}

}  // namespace

void Sketches::add(const game::Game& game, bool is_valid, const Wanted& wanted, Site site, text::Locator& locator,
                   std::optional<std::uint64_t> text_number) {
  if (!game.start) return;
  const Comparisons comparisons = wanted.comparisons;
  Sketch& sketch = games.emplace_back();
  sketch.site = site;
  sketch.line = locator.move_to(site.offset + game.heading().offset).line;
  sketch.text_number = text_number;
  sketch.wanted = comparisons;
  if (comparisons.has(Comparison::other_choice) && wanted.side)
    sketch_choices(game, *wanted.side, site.offset, locator, choices);
  sketch.choices_end = choices.size();
  // A chapter of nothing but text or a diagram is no game, whatever its tags.
  const bool is_played = game.main_line_plies > 0 || (game.result != Result::unknown && has_players(game));
  if (!is_valid || (!is_played && !game.fen)) return;
  if (is_played) sketch_played_game(game, sketch);
  if (comparisons.has(Comparison::same_position) && !(sketch.play ? sketch.play->has_players : has_players(game)))
    sketch.last_position = key_of(*game.rules, game.end);
}

}  // namespace pgnlint::collection
