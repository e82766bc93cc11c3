#pragma once

#include "jobs/rewritten.hpp"
#include "runs/run.hpp"

namespace pgnlint::runs {

/// What `extract` or `merge` has not written as it stood in the input.
struct LeftOut {
  const jobs::RewriteCounts& counts;
  const pipeline::Totals& totals;
  std::uint64_t games_written;
  bool erases_signs;  // Of slips. Else such games keep them.

  /// Fails a run whose output would replace an input, and lose what only that has.
  void refuse_losses(Run& run) const;
  /// For the summary. `unit` is what a game is called.
  std::string in_words(const Run& run, std::string_view unit) const;
};

/// The same refusal for a choice that looks mistyped. `fmt` needs only this one.
void refuse_mistyped_choice(Run& run, const pipeline::Totals& totals, std::uint64_t games_written);

}  // namespace pgnlint::runs
