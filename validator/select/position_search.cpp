#include "select/position_search.hpp"

#include <algorithm>

#include "game/walk.hpp"

namespace pgnlint::select {

void PositionSearch::add(std::vector<BoardPattern> alternatives) {
  for (const BoardPattern& pattern : alternatives) watched_ |= pattern.squares();
  views_.front().push_back(std::move(alternatives));
}

void PositionSearch::allow_other_color() {
  View other = views_.front();
  for (std::vector<BoardPattern>& alternatives : other) {
    for (BoardPattern& pattern : alternatives) watched_ |= (pattern = pattern.for_other_color()).squares();
  }
  views_.push_back(std::move(other));
}

lint::Stage PositionSearch::stage() const {
  lint::Stage last = lint::Stage::replayed;
  for (const Condition& condition : conditions_) last = std::max(last, condition.stage);
  return last;
}

template <typename Test>
bool PositionSearch::some_view_passes(Test test) const {
  for (const View& view : views_) {
    bool passes = true;
    for (auto list = view.begin(); passes && list != view.end(); ++list) {
      passes = false;
      for (auto pattern = list->begin(); !passes && pattern != list->end(); ++pattern) passes = test(*pattern);
    }
    if (passes) return true;
  }
  return false;
}

bool PositionSearch::fits_main_line(const game::Game& game) const {
  const bool is_one_way = !game.rules->traits().has_drops && game.variant != Variant::horde;
  if (is_one_way && !some_view_passes([&](const BoardPattern& pattern) { return pattern.may_appear_in(game); }))
    return false;
  game::FenWalker walker(game);
  const chess::Position& position = walker.position();
  const auto fits = [&](const BoardPattern& pattern) { return pattern.fits(position); };
  const auto may_follow = [&](const BoardPattern& pattern) { return pattern.may_follow(position); };
  if (some_view_passes(fits)) return true;
  for (const game::Ply ply : game.plies) {
    if (ply.depth != 0) continue;
    // Any other move only takes a man from where he may be wanted.
    const bool may_matter =
        ply.move.kind != chess::MoveKind::ordinary || (watched_ | position.board.occupied()).has(ply.move.to);
    walker.play(ply.move);
    if (may_matter && some_view_passes(fits)) return true;
    if (ply.number % 4 == 0 && is_one_way && watched_.any() && !some_view_passes(may_follow)) return false;
  }
  return false;
}

template <typename Found>
void PositionSearch::search(fields::GameCells& cells, bool with_variations, Found found) const {
  const game::Game& game = cells.game();
  fields::PositionCells position_cells(cells);
  const auto holds = [&](const chess::Position& position, const game::Step* step) {
    position_cells.move_to(step);
    return some_view_passes([&](const BoardPattern& pattern) { return pattern.fits(position); }) &&
           std::all_of(conditions_.begin(), conditions_.end(),
                       [&](const Condition& each) { return each.holds(position_cells); });
  };
  if (holds(*game.start, nullptr) && !found(0U)) return;
  game::Walker walker(game);
  for (const game::Ply ply : game.plies) {
    if (ply.depth != 0 && !with_variations) continue;
    const game::Step step = walker.play(ply);
    if (holds(step.after, &step) && !found(ply.node())) return;
  }
}

bool PositionSearch::finds_any(fields::GameCells& cells, bool with_variations) const {
  const game::Game& game = cells.game();
  if (!game.start) return false;
  if (!with_variations || !game.section.has_variations) {
    if (!fits_main_line(game)) return false;
    if (conditions_.empty()) return true;
  }
  bool is_found = false;
  search(cells, with_variations, [&](std::uint32_t /*node*/) {
    is_found = true;
    return false;
  });
  return is_found;
}

std::vector<bool> PositionSearch::find_all(fields::GameCells& cells, bool with_variations) const {
  std::vector<bool> nodes(std::size_t{cells.game().plies.size()} + 1);
  search(cells, with_variations, [&](std::uint32_t node) {
    nodes[node] = true;
    return true;
  });
  return nodes;
}

}  // namespace pgnlint::select
