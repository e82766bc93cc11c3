#include "commands/commands.hpp"
#include "commands/run.hpp"
#include "jobs/table_task.hpp"
#include "text/phrase.hpp"
#include "usage/arguments.hpp"

namespace pgnlint::cli::commands {
namespace {

using text::counted;
using text::phrase;

/// Writes the rows to the run's output, and the errors beside them.
class TableOutput {
 public:
  explicit TableOutput(Run& run) : run_(run) {}

  static void begin_document(const pipeline::Document& /*document*/) {}
  static void end_document(const pipeline::Document& /*document*/, const std::string& /*error*/) {}

  void take(const pipeline::Delivery<table::Rows>& delivery) {
    run_.report(delivery.document, delivery.reports);
    games_left_out_ += delivery.product.games_left_out;
    if (games_left_out_ > 0 && run_.policy().fails(Severity::error)) run_.note_findings();
    rows_ += joiner_.join(delivery.product, [&output = run_.output()](std::string_view text) { output.write(text); });
  }

  std::string summary(fields::Subject subject, const pipeline::Totals& totals) const {
    const bool is_partial = run_.arguments().plan.partial;
    const std::uint64_t games = totals.games - totals.unchosen_games - (is_partial ? 0 : games_left_out_);
    std::string text = phrase("wrote {} from {}", counted(rows_, subject == fields::Subject::game ? "row" : "position"),
                              counted(games, "game"));
    if (games_left_out_ > 0)
      text += phrase("; {} {}", counted(games_left_out_, "game"), is_partial ? "not written whole" : "left out");
    if (totals.warnings > 0) text += phrase("; {}, which `pgnlint check` shows", counted(totals.warnings, "warning"));
    return text;
  }

 private:
  Run& run_;
  table::RowJoiner joiner_;
  std::uint64_t rows_ = 0;
  std::uint64_t games_left_out_ = 0;
};

}  // namespace

Status run_table(const usage::Arguments& arguments) {
  const table::TablePlan plan = table_plan_of(arguments);
  Run run(arguments);

  if (const std::string note = misnamed_output_note(arguments); !note.empty()) run.console().error(note);
  run.output().write(table::TableWriter(plan).header());
  TableOutput rows(run);
  const pipeline::Totals totals =
      run.process(run.inputs(), pipeline::Purpose::judge,
                  pipeline::LintJob(jobs::TableTask(plan), run.side_reporting(), arguments.selection), rows);
  const Status status = run.finish();
  run.summarize(rows.summary(plan.subject, totals));
  return status;
}

}  // namespace pgnlint::cli::commands
