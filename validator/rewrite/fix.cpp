#include "rewrite/fix.hpp"

#include <algorithm>

#include "rewrite/stand_in.hpp"

namespace pgnlint::rewrite {

Fixer::Fixer(lint::Settings settings, findings::Safety boldest) : settings_(std::move(settings)), boldest_(boldest) {
  settings_.suggest_repairs = false;
}

// A fix is taken whole or not at all. One that touches an earlier one waits for the next round.
void Fixer::take(const findings::Fault& fault, std::uint32_t section_offset) {
  if (fault.edits.empty() || fault.safety > boldest_) return;
  const bool is_free = std::all_of(fault.edits.begin(), fault.edits.end(), [&](const findings::Replacement& edit) {
    const Span span = edit.span.shifted(section_offset);
    const auto next = edits_.lower_bound(span.offset);
    const bool clears_next = next == edits_.end() || next->first > span.end();
    return clears_next && (next == edits_.begin() || std::prev(next)->second.span.end() < span.offset);
  });
  if (!is_free) return;
  for (const findings::Replacement& edit : fault.edits)
    edits_[edit.span.offset + section_offset] = {edit.span.shifted(section_offset), edit.text};
  ++fixes_;
}

std::string Fixer::apply(std::string_view text) {
  std::string edited;
  std::size_t copied = 0;
  for (const auto& [offset, edit] : edits_) {
    edited.append(text.substr(copied, offset - copied)).append(edit.text);
    copied = edit.span.end();
  }
  edits_.clear();
  return edited.append(text.substr(copied));
}

bool Fixer::keeps_play(const std::string& edited, const reader::Section& section, const Play& original) {
  Play play;
  const auto take_fault = [this](const findings::Fault& fault, const lint::JudgedGame& game) {
    take(fault, StandIn::offset_of(game));
  };
  const auto take_section = [&](const lint::JudgedGame& game) { play.add(game); };
  return StandIn(section, edited).lint(linter_, settings_, {take_fault, take_section}) && play == original;
}

std::optional<FixedText> Fixer::finish(const lint::JudgedGame& game) {
  if (edits_.empty()) return std::nullopt;

  constexpr int most_rounds = 16;
  const Play original(game);
  std::optional<FixedText> fixed;
  for (int round = 0; round < most_rounds && !edits_.empty(); ++round) {
    const std::uint64_t fixes = fixes_;
    std::string edited = apply(fixed ? fixed->text : game.section.text);
    if (!keeps_play(edited, game.section, original)) break;
    fixed = {std::move(edited), fixes};
  }
  edits_.clear();
  fixes_ = 0;
  return fixed;
}

}  // namespace pgnlint::rewrite
