#pragma once

#include "findings/report.hpp"
#include "stream/batch_linter.hpp"
#include "stream/column_texts.hpp"
#include "stream/pipeline.hpp"

namespace pgnlint::stream {

/// Which findings a job reports, and with what.
struct Reporting {
  bool errors = true;
  bool warnings = true;
  findings::ReportDetail detail{};

  bool wants(Severity severity) const { return severity == Severity::error ? errors : warnings; }
};

/// A result of this weight is handed on.
template <typename Product>
inline constexpr std::size_t full_weight = std::size_t{256} << 10U;

/// Part of what linting a batch gives. The games of its reports count from its own start, unless it is of a column.
template <typename Product>
struct Linted {
  Tally tally{};
  bool ends_game = false;  // Under a limit, each chosen game has parts of its own.
  std::vector<findings::Report> reports{};
  Product product{};

  std::size_t weight() const { return product.weight() + reports.size() * 1024; }
  bool is_full() const { return weight() >= full_weight<Product>; }
  void clear() {
    tally = {};
    ends_game = false;
    reports.clear();
    product.clear();
  }
};

/// What a task has at hand while it works on a batch.
template <typename Product>
struct Workplace {
  const table::Source& source;
  lint::Linter& linter;  // Free once the task is done with the record.
  Product& product;
  const std::function<void()>& hand_on;  // Empties the product, for a task that makes much of one game.
};

/// The task that makes nothing of the games, for a run that wants only their findings.
struct NoTask {
  struct Product {
    static std::size_t weight() { return 0; }
    static void clear() {}
  };
  /// Whether a game's number must count from the start of its document.
  static bool needs_numbers() { return false; }
  static void begin_batch(const Document& /*document*/) {}
  static void take_fault(const findings::Fault& /*fault*/) {}
  /// Also for what stands between games.
  static void take_section(const lint::JudgedGame& /*game*/, const Workplace<Product>& /*place*/) {}
  /// The rest of a game that is too large, or of a file that is no PGN.
  static void take_skipped(std::string_view /*text*/, Product& /*product*/) {}
};

/// The fault of a whole document, if it has one and that rule is on.
std::optional<findings::Fault> fault_of(const Document& document);
/// That text's reports are the last ones.
void mark_text_without_game(std::vector<findings::Report>& reports, std::uint64_t text_number);

/// The pipeline's job that lints each chosen section, and then lets a task make its product of it. A task has the
/// members of `NoTask`.
template <typename Task>
class LintJob {
 public:
  using Product = typename Task::Product;
  using Result = Linted<Product>;

  LintJob(Task task, Reporting reporting, table::Selection selection = {})
      : task_(std::move(task)), reporting_(reporting), selection_(std::move(selection)) {}
  /// Each worker has a linter of its own.
  LintJob(const LintJob& other) : LintJob(other, other.counter_) {}
  LintJob(const LintJob& other, GameCounter* counter)
      : task_(other.task_), reporting_(other.reporting_), selection_(other.selection_), counter_(counter) {}

  const table::Selection& selection() const { return selection_; }
  /// Then it must be given a counter.
  bool needs_numbers() const { return task_.needs_numbers() || selection_.needs_numbers(); }

  void operator()(const Batch& batch, Outbox<Result>& outbox) {
    if (batch.column.texts.empty()) return lint(batch, outbox);
    for (std::size_t i = 0; i < batch.column.texts.size(); ++i) {
      load_text(batch, i, linter_.linter().reader(), single_text_);
      lint(single_text_, outbox);
    }
  }

 private:
  void lint(const Batch& batch, Outbox<Result>& outbox) {
    linter_.begin(batch);
    Result& result = outbox.result();
    const std::string_view text = batch.text.view();
    text::Locator locator(text, batch.begin, batch.location, batch.file_offset);
    const table::Source source{batch.document->name, locator};
    const std::function<void()> hand_on = [&] { outbox.hand_on(); };
    const Workplace<Product> place{source, linter_.linter(), result.product, hand_on};

    const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
      task_.take_fault(fault);
      if (!reporting_.wants(fault.rule->severity)) return;
      result.reports.push_back(make_report(fault, &game, text, game.offset, locator, reporting_.detail));
      result.reports.back().finding.game = batch.text_number;
      if (game.is_game() && !batch.text_number) result.reports.back().finding.game = result.tally.games + 1;
      if (result.is_full()) outbox.hand_on();
    };
    const auto take_section = [&](const lint::JudgedGame& game) {
      if (batch.document->stop.stop_requested()) throw Cancelled();
      const bool is_game = game.is_game();
      result.tally.warnings += game.warnings;
      task_.take_section(game, place);
      if (is_game) ++result.tally.games;
      result.ends_game = is_game && selection_.limit;
      if (result.ends_game || result.is_full()) outbox.hand_on();
    };

    task_.begin_batch(*batch.document);
    if (const auto fault = batch.is_first ? fault_of(*batch.document) : std::nullopt) {
      if (fault->rule->severity == Severity::warning) ++result.tally.warnings;
      if (reporting_.wants(fault->rule->severity)) {
        result.reports.push_back(make_report(*fault, nullptr, text, batch.begin, locator, reporting_.detail));
        result.reports.back().finding.game = batch.text_number;
      }
    }
    if (batch.is_skipped) task_.take_skipped(text.substr(batch.begin, batch.end - batch.begin), result.product);
    const std::uint64_t games = linter_.lint(batch, source, {take_fault, take_section}, result.tally);
    if (games == 0 && batch.text_number) mark_text_without_game(result.reports, *batch.text_number);
  }

  Task task_;
  Reporting reporting_;
  table::Selection selection_;
  GameCounter* counter_ = nullptr;
  BatchLinter linter_{selection_, counter_};
  Batch single_text_;
};

}  // namespace pgnlint::stream
