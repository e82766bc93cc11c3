#include "table/selection.hpp"

#include "table/draw.hpp"

namespace pgnlint::table {

bool Selection::needs_numbers() const {
  for (const Condition& condition : conditions) {
    for (const Condition::Comparison& comparison : condition.comparisons) {
      if (comparison.column.is_game_number()) return true;
    }
  }
  return sample || shard;
}

lint::Stage Selection::last_stage() const {
  lint::Stage last = named_tags.empty() ? lint::Stage::read : lint::Stage::tagged;
  for (const Condition& condition : conditions) last = std::max(last, condition.stage);
  return last;
}

bool Selection::is_uneven(std::uint64_t games, std::uint64_t files) const {
  const double share = sample.value_or(1) / static_cast<double>(shard.value_or(Shard()).count);
  return files > 1 && share > 0 && share < 1 && share * static_cast<double>(games) < static_cast<double>(files);
}

bool Selection::takes_number(std::uint64_t number) const {
  return (!shard || (number - 1) % shard->count == shard->index) &&
         (!sample || Draw(seed, number, Draw::Use::game).fraction() < *sample);
}

bool Selection::holds(GameCells& cells, lint::Stage stage) const {
  return (stage != lint::Stage::read || takes_number(cells.game().number)) &&
         std::all_of(conditions.begin(), conditions.end(),
                     [&](const Condition& condition) { return condition.stage != stage || condition.holds(cells); });
}

void Selection::add(Condition condition) {
  for (const Condition::Comparison& comparison : condition.comparisons) expect_if_tag(comparison.column);
  conditions.push_back(std::move(condition));
}

void Selection::expect_if_tag(const Column& column) {
  if (column.is_tag() && std::find(named_tags.begin(), named_tags.end(), column.name) == named_tags.end())
    named_tags.push_back(column.name);
}

}  // namespace pgnlint::table
