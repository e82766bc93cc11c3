#include "rewrite/fix.hpp"

#include <algorithm>
#include <utility>

namespace pgnlint::rewrite {

Fixer::Fixer(lint::Settings settings, findings::Safety boldest, TextTest may_write)
    : settings_(std::move(settings)), boldest_(boldest), may_write_(std::move(may_write)) {
  settings_.suggest_repairs = false;
}

// A fix is taken whole or not at all. One that touches an earlier one waits for the next round, and so does one inside
// a fix that waits: a date is mended only once its tag is.
void Fixer::take(const findings::Fault& fault, std::size_t section_start, std::size_t text_start) {
  if (fault.edits.empty() || fault.safety > boldest_ || edits_.size() >= findings::most_edits) return;
  const auto fits = [&](const text::TextEdit& edit) { return may_write_(edit.text); };
  if (may_write_ && !std::all_of(fault.edits.begin(), fault.edits.end(), fits)) return;
  const auto in_text = [&](Span span) {
    return Span::between(section_start + span.offset - text_start, section_start + span.end() - text_start);
  };
  if (fault.fix_changes_play) {
    edits_of_play_ = fault.edits;
    for (text::TextEdit& edit : edits_of_play_) edit.span = in_text(edit.span);
    return;
  }
  const bool is_free = std::all_of(fault.edits.begin(), fault.edits.end(), [&](const text::TextEdit& edit) {
    if (section_start + edit.span.offset < text_start) return false;
    const Span span = in_text(edit.span);
    if (span.offset < waiting_end_) return false;
    const auto next = edits_.lower_bound(span.offset);
    const bool clears_next = next == edits_.end() || next->first > span.end();
    return clears_next && (next == edits_.begin() || std::prev(next)->second.span.end() < span.offset);
  });
  if (!is_free) {
    if (const Span first = fault.edits.front().span; section_start + first.offset >= text_start)
      waiting_end_ = std::max(waiting_end_, in_text(first).end());
    return;
  }
  for (const text::TextEdit& edit : fault.edits) edits_[in_text(edit.span).offset] = {in_text(edit.span), edit.text};
  ++fixes_;
}

text::Edits Fixer::hand_over_edits() {
  text::Edits edits;
  for (auto& [offset, edit] : std::exchange(edits_, {})) edits.push_back(std::move(edit));
  if (edits.empty() && !edits_of_play_.empty()) {
    edits = edits_of_play_;
    ++fixes_;
  }
  edits_of_play_.clear();
  waiting_end_ = 0;
  return edits;
}

void Fixer::discard() {
  hand_over_edits();
  fixes_ = 0;
}

std::optional<Play> Fixer::play_of(const NewText& edited, lint::Linter& linter) {
  Play play;
  const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
    if (game.offset + fault.span.offset >= edited.begin()) take(fault, game.offset, edited.begin());
  };
  const auto take_section = [&](const lint::JudgedGame& game) { play.add(game); };
  return edited.lint(linter, settings_, {take_fault, take_section}) ? std::optional(std::move(play)) : std::nullopt;
}

std::optional<FixedText> Fixer::fix(const reader::Section& section, const Play& own, const Lead& lead,
                                    lint::Linter& linter) {
  std::optional<FixedText> fixed;
  if (has_fixes()) {
    const int rounds = section.text.size() < lint::huge_section_bytes ? 16 : 1;  // A second one holds one more text.
    const std::string before = lead.before(section);
    Play wanted = play_after(before, section, own, settings_, linter);
    for (int round = 0; round < rounds && has_fixes(); ++round) {
      const bool changes_play = edits_.empty();
      const text::Edits edits = hand_over_edits();
      const std::string_view old = fixed ? fixed->text() : section.text;
      const auto write = [&](std::string& out) {
        out.reserve(out.size() + old.size() + old.size() / 8 + reader::following_bytes);
        append_edited(old, edits, out);
      };
      FixedText next{.new_text = NewText(before, write, section.following, section.follows_result), .fixes = fixes_};
      std::optional<Play> play = play_of(next.new_text, linter);
      if (!play || (changes_play ? play->games() != wanted.games() : *play != wanted)) break;
      wanted = *std::move(play);
      next.edits = fixed ? combined(fixed->edits, edits, next.text()) : edits;
      fixed = std::move(next);
    }
  }
  discard();
  return fixed;
}

std::optional<FixedText> Fixer::finish(lint::RecordLoan record) {
  const reader::Section section = record.bare_section();
  const Lead::Ending ending = Lead::ending_of(record);
  if (record->section.tokens.size() > max_rewritten_tokens) discard();
  const Play own = has_fixes() ? Play(*record) : Play();
  std::optional<FixedText> fixed = fix(section, own, lead_, std::move(record).give_up());
  lead_.add(section, ending, fixed ? fixed->text() : section.text);
  return fixed;
}

}  // namespace pgnlint::rewrite
