#pragma once

#include "stream/documents.hpp"
#include "stream/lint_job.hpp"

namespace pgnlint::stream {

struct Totals {
  std::uint64_t documents = 0;  // That could be opened.
  std::uint64_t games = 0;
  std::uint64_t warnings = 0;
  std::uint64_t bytes_read = 0;  // As they are on disk.
};

/// One part of a document's results.
template <typename Product>
struct Delivery {
  const Document& document;
  const std::vector<findings::Report>& reports;  // Their games count from the document's start.
  const Product& product;
  std::uint64_t games_before_batch;  // What the product's games lack to count so too.
};

/// Is told of the documents in the order of the input, on the calling thread.
template <typename Product>
struct Recipient {
  std::function<void(const Document&)> begin_document;
  std::function<void(const Delivery<Product>&)> take;
  /// `error` says why it could not be read to its end.
  std::function<void(const Document&, const std::string& error)> end_document;
  /// After each batch.
  std::function<void(const Totals&)> progress;
};

/// The pipeline's consumer that puts batches together into documents again.
template <typename Product>
class DocumentJoiner {
 public:
  DocumentJoiner(const Recipient<Product>& recipient, Totals& totals) : recipient_(recipient), totals_(totals) {}

  void begin(const Batch& batch) {
    if (batch.is_first) {
      games_before_document_ = totals_.games;
      if (batch.document->is_open) ++totals_.documents;
      recipient_.begin_document(*batch.document);
    }
    games_before_batch_ = totals_.games - games_before_document_;
  }

  void take(const Batch& batch, Linted<Product>& part) {
    for (findings::Report& report : part.reports) {
      if (report.finding.game) *report.finding.game += games_before_batch_;
    }
    recipient_.take({*batch.document, part.reports, part.product, games_before_batch_});
    totals_.games += part.games;
    totals_.warnings += part.warnings;
  }

  void end(const Batch& batch) {
    if (batch.is_last) recipient_.end_document(*batch.document, batch.error);
    totals_.bytes_read = batch.bytes_read;
    recipient_.progress(totals_);
  }

 private:
  const Recipient<Product>& recipient_;
  Totals& totals_;
  std::uint64_t games_before_document_ = 0;
  std::uint64_t games_before_batch_ = 0;
};

/// The whole way from files to results. `totals` is kept up to date, so it also tells of a run that an exception ends.
template <typename Task>
void lint_inputs(const ReadingPlan& plan, unsigned workers, const LintJob<Task>& job,
                 const Recipient<typename Task::Product>& recipient, Totals& totals) {
  DocumentJoiner joiner(recipient, totals);
  for_each_batch([&](const BatchSink& sink) { read_documents(plan, sink); }, workers, job, joiner);
}

}  // namespace pgnlint::stream
