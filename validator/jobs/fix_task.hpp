#pragma once

#include "jobs/rewritten.hpp"
#include "rewrite/fix.hpp"

namespace pgnlint::jobs {

/// Applies the fixes up to `boldest`.
class FixTask : public pipeline::TaskDefaults {
 public:
  using Product = Rewritten;

  /// For an editor it keeps the edits apart. Else each fixed section is one change.
  explicit FixTask(findings::Safety boldest, bool keeps_edits_apart = false)
      : boldest_(boldest), keeps_edits_apart_(keeps_edits_apart) {}

  void begin_part(const pipeline::Part& part);
  void take_fault(const findings::Fault& fault) { fixer_->take(fault); }
  void take_section(lint::RecordLoan record, const pipeline::TaskContext<Rewritten>& context);
  void end_part(Rewritten& product);
  static void take_skipped(std::string_view text, Rewritten& product) { product.text += text; }

 private:
  findings::Safety boldest_;
  bool keeps_edits_apart_;
  std::optional<rewrite::Fixer> fixer_;
  // A snippet is written once all of it is mended, for a cell may then need quotes.
  const embedded::Lifted* snippet_ = nullptr;
  text::Edits snippet_edits_;
  std::uint64_t snippet_fixes_ = 0;
};

}  // namespace pgnlint::jobs
