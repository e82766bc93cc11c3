#include "editing/inspect_task.hpp"

#include "base/characters.hpp"
#include "rules/suppression.hpp"

namespace pgnlint::editing {

void Inspection::take(Inspection& later) {
  std::move(later.outline.begin(), later.outline.end(), std::back_inserter(outline));
  starts.insert(starts.end(), later.starts.begin(), later.starts.end());
  if (later.game) game = std::move(later.game);
}

void InspectTask::take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Inspection>& context) {
  if (!game.is_game() || trim(game.section.text).empty()) return;
  const GameView view(game, *part_);
  if (inquiry_.wants_outline) context.product.outline.push_back(view.entry());
  if (inquiry_.wants_starts) context.product.starts.push_back(view.start());
  if (!inquiry_.at || !touches(view.bytes(), *inquiry_.at)) return;
  Inspection::OfGame found;
  if (inquiry_.wants_hover) found.hover = view.hover_at(*inquiry_.at);
  if (inquiry_.wants_tree) found.tree = view.tree();
  find_remedies(game, found);
  context.product.game = std::move(found);
}

void InspectTask::find_remedies(const lint::JudgedGame& game, Inspection::OfGame& found) const {
  lint::Settings settings = part_->settings;
  settings.suggest_repairs = true;
  const findings::FaultSink take_fault = [&](const findings::Fault& fault) {
    if (!fault.repairs.empty()) found.findings_with_suggestions.push_back(report_of(fault, &game, *part_, {}).finding);
  };
  if (inquiry_.wants_suggestions && !game.is_valid) lint::judge_again(game, settings, take_fault);
  for (const std::string& rule : inquiry_.rules_to_disable) {
    const auto fault = rules::suppression_of(rule, game.section);
    if (auto fix = fault ? report_of(*fault, &game, *part_, {}).finding.fix : std::nullopt)
      found.suppressions.emplace_back(rule, *std::move(fix));
  }
}

}  // namespace pgnlint::editing
