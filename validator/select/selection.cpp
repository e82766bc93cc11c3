#include "select/selection.hpp"

#include "select/draw.hpp"

namespace pgnlint::select {

bool Selection::needs(fields::Need need) const {
  for (const std::vector<Condition>* list : {&conditions, &search.conditions()}) {
    for (const Condition& condition : *list) {
      for (const Condition::Comparison& comparison : condition.comparisons) {
        if (comparison.column.needs(need)) return true;
      }
    }
  }
  return false;
}

bool Selection::chooses_by_tags() const {
  return std::any_of(conditions.begin(), conditions.end(),
                     [](const Condition& condition) { return condition.stage == lint::Stage::tagged; });
}

lint::Stage Selection::last_stage() const {
  lint::Stage last = named_tags.empty() ? lint::Stage::read : lint::Stage::tagged;
  for (const Condition& condition : conditions) last = std::max(last, condition.stage);
  return search.empty() ? last : std::max(last, search.stage());
}

bool Selection::takes_number(std::uint64_t number) const {
  return (!shard || (number - 1) % shard->count == shard->index) &&
         (!sample || Draw(seed, number, Draw::Use::game).fraction() < *sample);
}

bool Selection::holds(fields::GameCells& cells, lint::Stage stage) const {
  return std::all_of(conditions.begin(), conditions.end(),
                     [&](const Condition& condition) { return condition.stage != stage || condition.holds(cells); }) &&
         (stage < lint::Stage::replayed || search.empty() || stage != search.stage() ||
          search.finds_any(cells, searches_variations));
}

void Selection::add(Condition condition) {
  for (const Condition::Comparison& comparison : condition.comparisons) {
    // That no game has a FEN is no news to one who asks for the games without.
    if (!comparison.column.known_tag || condition.is_negated || !comparison.texts.contains(""))
      watch_for_tag(comparison.column);
    if (adds(comparison.column)) condition.stage = std::max(condition.stage, lint::Stage::replayed);
  }
  condition.is_about_position() ? search.add(std::move(condition)) : conditions.push_back(std::move(condition));
}

bool Selection::adds(const fields::Column& column) const {
  const std::vector<game::TagName> added = retagging.value_or(fields::Retagging()).added_tags();
  return std::find(added.begin(), added.end(), column.known_tag) != added.end();
}

void Selection::watch_for_tag(const fields::Column& column) {
  if (column.is_tag() && !adds(column) &&
      std::find(named_tags.begin(), named_tags.end(), column.name) == named_tags.end())
    named_tags.push_back(column.name);
}

}  // namespace pgnlint::select
