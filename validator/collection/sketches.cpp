#include "collection/sketches.hpp"

namespace pgnlint::collection {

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
  if (is_played) {
    if (comparisons.has(Comparison::same_game) || comparisons.has(Comparison::same_moves))
      sketch.play = sketch_play(game);
    if (comparisons.has(Comparison::same_round) || comparisons.has(Comparison::other_rating))
      sketch.pairing = sketch_pairing(game);
  }
  if (comparisons.has(Comparison::same_position) && !(sketch.play ? sketch.play->has_players : has_players(game)))
    sketch.last_position = key_of(*game.rules, game.end);
}

}  // namespace pgnlint::collection
