#include "jobs/fix_task.hpp"

namespace pgnlint::jobs {

void FixTask::begin_part(const pipeline::Part& part) {
  snippet_ = part.snippet;
  rewrite::Fixer::TextTest may_write;
  if (snippet_ != nullptr) may_write = [snippet = snippet_](std::string_view text) { return snippet->can_hold(text); };
  fixer_.emplace(part.settings, boldest_, std::move(may_write));
}

void FixTask::take_section(lint::RecordLoan record, const pipeline::TaskContext<Rewritten>& context) {
  const std::string_view text = record->section.text;
  const std::size_t offset = record->offset;
  const auto fixed = fixer_->finish(std::move(record));
  if (snippet_ == nullptr && fixed && keeps_edits_apart_) {
    context.product.replace(text, fixed->edits);
  } else if (snippet_ == nullptr) {
    context.product.replace(text, fixed ? fixed->text() : text);
  }
  if (!fixed) return;
  (snippet_ != nullptr ? snippet_fixes_ : context.product.counts.fixes) += fixed->fixes;
  if (snippet_ != nullptr) add_edits(fixed->edits, offset, snippet_edits_);
}

void FixTask::end_part(Rewritten& product) {
  if (snippet_ == nullptr) return;
  const auto edits = snippet_->in_original(std::exchange(snippet_edits_, {}));
  const std::uint64_t fixes = std::exchange(snippet_fixes_, 0);
  if (!edits) return take_skipped(snippet_->original(), product);
  keeps_edits_apart_ ? product.replace(snippet_->original(), *edits)
                     : product.replace(snippet_->original(), edited(snippet_->original(), *edits));
  product.counts.fixes += fixes;
}

}  // namespace pgnlint::jobs
