#include "rewrite/fix.hpp"

#include <algorithm>

#include "rewrite/splicer.hpp"

namespace pgnlint::rewrite {

Fixer::Fixer(lint::Settings settings, findings::Safety boldest, TextTest may_write)
    : settings_(std::move(settings)), boldest_(boldest), may_write_(std::move(may_write)) {
  settings_.suggest_repairs = false;
}

// A fix is taken whole or not at all. One that touches an earlier one waits for the next round, and so does one inside
// a fix that waits: a date is mended only once its tag is.
void Fixer::take(const findings::Fault& fault, std::size_t section_start, std::size_t text_start) {
  if (fault.edits.empty() || fault.safety > boldest_ || edits_.size() >= findings::most_edits) return;
  const auto fits = [&](const findings::Replacement& edit) { return may_write_(edit.text); };
  if (may_write_ && !std::all_of(fault.edits.begin(), fault.edits.end(), fits)) return;
  const auto in_text = [&](Span span) {
    return Span::between(section_start + span.offset - text_start, section_start + span.end() - text_start);
  };
  const bool is_free = std::all_of(fault.edits.begin(), fault.edits.end(), [&](const findings::Replacement& edit) {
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
  for (const findings::Replacement& edit : fault.edits)
    edits_[in_text(edit.span).offset] = {in_text(edit.span), edit.text};
  ++fixes_;
}

void Fixer::forget_edits() {
  edits_.clear();
  waiting_end_ = 0;
}

void Fixer::discard() {
  forget_edits();
  fixes_ = 0;
}

void Fixer::apply(std::string_view text, std::string& edited) {
  edited.reserve(edited.size() + text.size() + text.size() / 8 + reader::lookahead / 8);
  Splicer splicer(text, edited);
  for (const auto& [offset, edit] : edits_) splicer.take(edit);
  splicer.finish();
  forget_edits();
}

bool Fixer::has_play(const NewText& edited, const Play& wanted, lint::Linter& linter) {
  Play play;
  const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
    if (game.offset + fault.span.offset >= edited.begin()) take(fault, game.offset, edited.begin());
  };
  const auto take_section = [&](const lint::JudgedGame& game) { play.add(game); };
  return edited.lint(linter, settings_, {take_fault, take_section}) && play == wanted;
}

std::optional<FixedText> Fixer::fix(const lint::JudgedGame& game, const Lead& lead, lint::Linter& linter) {
  std::optional<FixedText> fixed;
  if (!edits_.empty() && game.section.tokens.size() <= max_rewritten_tokens) {
    const reader::Section section = game.section;
    const int rounds = section.text.size() < lint::huge_section_bytes ? 16 : 1;  // A second one holds one more text.
    const std::string before = lead.before(section);
    const Play wanted = play_after(before, section, Play(game), settings_, linter);
    for (int round = 0; round < rounds && !edits_.empty(); ++round) {
      const auto write = [&](std::string& edited) { apply(fixed ? fixed->text() : section.text, edited); };
      FixedText next{NewText(before, write, section.following, section.follows_result), fixes_};
      if (!has_play(next.new_text, wanted, linter)) break;
      fixed = std::move(next);
    }
  }
  discard();
  return fixed;
}

std::optional<FixedText> Fixer::finish(const lint::JudgedGame& game, lint::Linter& linter) {
  const reader::Section section = game.section;
  const Lead::Ending ending = Lead::ending_of(game);
  std::optional<FixedText> fixed = fix(game, lead_, linter);
  lead_.add(section, ending, fixed ? fixed->text() : section.text);
  return fixed;
}

}  // namespace pgnlint::rewrite
