#include "repair/lattice.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace pgnlint::repair {
namespace {

auto identity_of(const Decision& step) {
  const chess::Move move = step.move;
  return std::tuple(step.column, step.kind, move.role, move.from.index(), move.to.index(), move.promoted_to);
}

}  // namespace

void Lattice::weigh(Cost surcharge) {
  surcharge_ = surcharge;
  junctions_.assign(junction_count_, {});
  junctions_[start].cost_before = 0;
  for (const Junction end : ends_) junctions_[end].cost_after = 0;
  for (std::uint32_t index = 0; index < links_.size(); ++index) {
    const Link& link = links_[index];
    Best& best = junctions_[link.to];
    if (const Cost total = junctions_[link.from].cost_before + cost_of(link); total < best.cost_before) {
      best.cost_before = total;
      best.link_before = index;
    }
  }
  for (auto index = static_cast<std::uint32_t>(links_.size()); index-- > 0;) {
    const Link& link = links_[index];
    Best& best = junctions_[link.from];
    if (const Cost total = cost_of(link) + junctions_[link.to].cost_after; total < best.cost_after) {
      best.cost_after = total;
      best.link_after = index;
    }
  }
}

Cost Lattice::cost_through(const Link& link) const {
  return junctions_[link.from].cost_before + cost_of(link) + junctions_[link.to].cost_after;
}

Line Lattice::line_through(std::uint32_t link) const {
  Line line{cost_through(links_[link])};
  for (std::uint32_t i = link; i != no_link; i = junctions_[links_[i].from].link_before)
    line.steps.push_back(links_[i].step);
  std::reverse(line.steps.begin(), line.steps.end());
  for (std::uint32_t i = link; (i = junctions_[links_[i].to].link_after) != no_link;)
    line.steps.push_back(links_[i].step);
  return line;
}

std::vector<Line> Lattice::best_lines(Cost margin, std::size_t most, std::size_t last_column) const {
  const Cost least = junctions_[start].cost_after;
  if (least >= impossible) return {};
  std::vector<std::pair<Cost, std::uint32_t>> close;
  for (std::uint32_t i = 0; i < links_.size() && links_[i].step.column <= last_column; ++i) {
    if (cost_through(links_[i]) <= least + margin) close.emplace_back(cost_through(links_[i]), i);
  }
  std::sort(close.begin(), close.end());
  std::vector<Line> lines;
  std::set<decltype(identity_of({}))> taken;
  for (const auto& [cost, link] : close) {
    if (lines.size() == most) break;
    if (taken.contains(identity_of(links_[link].step))) continue;
    for (const Decision& step : lines.emplace_back(line_through(link)).steps) taken.insert(identity_of(step));
  }
  return lines;
}

}  // namespace pgnlint::repair
