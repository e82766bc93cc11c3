#pragma once

#include <utility>

#include "pipeline/documents.hpp"
#include "pipeline/lint_job.hpp"
#include "pipeline/totals.hpp"

namespace pgnlint::pipeline {

/// One part of a document's results.
template <typename Product>
struct Delivery {
  const Document& document;
  const std::vector<findings::Report>& reports;  // Their games count from the document's start.
  Product& product;
  std::uint64_t uncounted_games;  // What the product's numbers of games lack, unless its task needs them whole.
};

/// Is told of the documents in the order of the input, on the calling thread.
template <typename Product>
struct Recipient {
  /// Returns whether it wrote any of the product, which is what a limit counts unless the product counts its `games`.
  std::function<bool(const Delivery<Product>&)> take;
  /// `error` says why it could not be read to its end.
  std::function<void(const Document&, const std::string& error)> end_document;
  std::function<void(const Document&)> begin_document = [](const Document& /*document*/) {};
  /// After each batch.
  std::function<void(const Totals&)> progress = [](const Totals& /*so_far*/) {};
};

class LimitReached : public std::exception {};

/// The pipeline's consumer that puts batches together into documents again. Throws `LimitReached`.
template <typename Product>
class DocumentJoiner {
 public:
  DocumentJoiner(const Recipient<Product>& recipient, std::optional<std::uint64_t> limit, bool is_numbered,
                 Totals& totals)
      : recipient_(recipient), games_wanted_(limit), is_numbered_(is_numbered), totals_(totals) {}

  void begin(const Batch& batch) {
    if (batch.is_first) games_before_document_ = totals_.games;
    uncounted_games_ = is_numbered_ || batch.document->is_column() ? 0 : totals_.games - games_before_document_;
    if (!batch.is_first) return;
    is_document_converted_ = false;
    if (batch.document->is_open) ++totals_.documents;
    if (batch.document->host && !batch.document->embedding.between.empty()) ++totals_.marked_documents;
    recipient_.begin_document(*batch.document);
    if (batch.document->is_open) stop_if_enough(batch);
  }

  void take(const Batch& batch, Linted<Product>& part) {
    for (findings::Report& report : part.reports) {
      if (report.finding.game) *report.finding.game += uncounted_games_;
    }
    const bool has_written = recipient_.take({*batch.document, part.reports, part.product, uncounted_games_});
    if constexpr (requires { part.product.games; }) {
      games_written_ += part.product.games;
    } else if (has_written) {
      games_written_ = 1;
    }
    if (part.tally.has_converted_text && !std::exchange(is_document_converted_, true)) ++totals_.converted_documents;
    if (part.tally.ends_in_cut && totals_.cut_document.empty()) totals_.cut_document = batch.document->name;
    totals_.take(part.tally);
    if (!part.ends_game || games_written_ == 0) return;
    *games_wanted_ -= std::min(*games_wanted_, std::exchange<std::uint64_t>(games_written_, 0U));
    stop_if_enough(batch);
  }

  void end(const Batch& batch) {
    if (batch.is_last) recipient_.end_document(*batch.document, batch.error);
    totals_.bytes_read = batch.bytes_read;
    recipient_.progress(totals_);
  }

 private:
  void stop_if_enough(const Batch& batch) {
    if (games_wanted_ != 0U) return;
    recipient_.end_document(*batch.document, "");
    throw LimitReached();
  }

  const Recipient<Product>& recipient_;
  std::optional<std::uint64_t> games_wanted_;
  bool is_numbered_;  // Whether the workers count games from a document's start, and not from a batch's.
  Totals& totals_;
  std::uint64_t games_before_document_ = 0;
  std::uint64_t uncounted_games_ = 0;
  std::uint64_t games_written_ = 0;  // Of the game at hand.
  bool is_document_converted_ = false;
};

/// The whole way from files to results. 0 workers are one for each usable core.
/// `totals` is kept up to date, so it also tells of a run that an exception ends.
template <typename Task>
void lint_inputs(ReadingPlan plan, unsigned workers, const LintJob<Task>& job,
                 const Recipient<typename Task::Product>& recipient, Totals& totals) {
  if (workers == 0) workers = input::usable_cores();
  plan.uses_words = job.uses_words();
  input::Crew own_crew;
  if (plan.crew == nullptr) plan.crew = &own_crew;
  const auto read = [&](const BatchSink& sink, const std::stop_token& stop) { read_documents(plan, sink, stop); };
  Carried carried{.has_several_workers = workers > 1};
  if (job.needs_numbers()) carried.games = 0;
  if (job.needs_comparisons() && input::may_compare_games(plan.inputs)) {
    input::require_sides(plan.inputs);
    carried.ledger.emplace();
  }
  DocumentJoiner joiner(recipient, job.selection().limit, job.needs_numbers(), totals);
  try {
    for_each_batch(read, workers, LintJob<Task>(job, &carried), joiner, plan.stop, plan.crew);
  } catch (const LimitReached&) {
    totals.has_reached_limit = true;
  }
}

}  // namespace pgnlint::pipeline
