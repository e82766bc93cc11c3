#include "collection/repertoire.hpp"

#include <utility>

#include "game/events.hpp"
#include "game/walk.hpp"

namespace pgnlint::collection {
namespace {

/// With `?` or `??`: such a line shows what not to play.
bool is_marked_as_mistake(const game::Game& game, const game::Ply& ply, game::MoveNotes& annotations) {
  const std::span<const Token> next = game.section.tokens.subspan(ply.token + 1);
  if (next.empty() || !next.front().is_annotation()) return false;
  annotations.read(game, &ply);
  return std::any_of(annotations.nags.begin(), annotations.nags.end(),
                     [](unsigned nag) { return nag == 2 || nag == 4; });
}

}  // namespace

void sketch_choices(const game::Game& game, Color side, std::size_t offset, text::Locator& locator,
                    std::vector<FirstChoice>& choices) {
  std::uint32_t variations = 0;
  game::MoveNotes annotations;
  walk(game, true, [&](const game::Step& step) {
    const bool starts_variation = step.variation > variations;
    variations = std::max(variations, step.variation);
    if (starts_variation || step.before.turn != side || step.ply.move.kind == chess::MoveKind::null) return;
    if (is_marked_as_mistake(game, step.ply, annotations)) return;
    choices.push_back({key_of(*game.rules, step.before), step.ply.move, step.ply.index,
                       locator.move_to(offset + game.span_of(step.ply).offset)});
  });
}

std::optional<Match> Repertoire::compare(const FirstChoice& choice, Place place) {
  Chosen* earlier = choices_.find(choice.position);
  if (earlier == nullptr) {
    const auto column = static_cast<std::uint32_t>(std::min<std::uint64_t>(choice.location.column, UINT32_MAX));
    choices_.add(choice.position, {place, column, choice.move, false});
    return std::nullopt;
  }
  if (earlier->move == choice.move || std::exchange(earlier->is_disputed, true)) return std::nullopt;
  return Match{.kind = Comparison::other_choice,
               .place = earlier->place,
               .column = earlier->column,
               .move = earlier->move,
               .ply = choice.ply};
}

}  // namespace pgnlint::collection
