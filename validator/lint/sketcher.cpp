#include "lint/sketcher.hpp"

#include "rules/across_games.hpp"

namespace pgnlint::lint {

Sketcher::Sketcher(const findings::RuleSet& rules) : wanted_(rules::wanted_by(rules)) {}

void Sketcher::add(const JudgedGame& game, const Passage& passage, std::size_t index, text::Locator& locator,
                   collection::Sketches& sketches) const {
  if (!game.is_game()) return;
  collection::Wanted wanted = wanted_;
  if (wanted.comparisons.has(collection::Comparison::other_choice) && rules::stands_outside_repertoire(game))
    wanted.side.reset();
  sketches.add(game, game.is_valid, wanted, {index, game.offset}, locator, passage.number);
}

}  // namespace pgnlint::lint
