#include <charconv>

#include "commands/commands.hpp"
#include "commands/side_report.hpp"
#include "stream/position_task.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli::commands {
namespace {

using table::PositionPlan;
using text::counted;
using text::Failure;
using text::phrase;
using Form = PositionPlan::Form;

void read_ply_range(std::string_view range, PositionPlan& plan) {
  const auto read = [](std::string_view digits, std::uint32_t& ply) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), ply);
    return digits.empty() || (error == std::errc() && end == digits.end());
  };
  const std::size_t dots = range.find("..");
  const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
  if (!read(range.substr(0, dots), plan.first_ply) || !read(last, plan.last_ply) || plan.first_ply > plan.last_ply) {
    throw Failure(phrase("`--ply` takes a number or a rising range, such as `10`, `10..20`, `10..` or `..20`, not {}",
                         text::backticked(range)));
  }
}

PositionPlan make_plan(const options::Arguments& arguments) {
  const std::string& format = arguments.format;
  PositionPlan plan{.form = format == "epd"     ? Form::epd
                            : format == "csv"   ? Form::csv
                            : format == "jsonl" ? Form::jsonl
                                                : Form::fen,
                    .columns = table::columns_named(arguments.fields),
                    .style = arguments.fen_style,
                    .final_only = arguments.final_only,
                    .with_variations = arguments.variations,
                    .unique = arguments.unique,
                    .partial = arguments.partial};
  read_ply_range(arguments.plies, plan);
  if (plan.has_columns()) {
    if (plan.columns.empty())
      plan.columns = table::columns_named({"file", "game", "ply", "san", "uci", "fen", "result"});
  } else if (plan.form == Form::epd && arguments.fields == std::vector<std::string>{"result"}) {
    plan.form = Form::epd_with_result;
  } else if (!plan.columns.empty()) {
    throw Failure("`--fields` needs `--format csv` or `--format jsonl`; `--format epd` takes only `--fields result`");
  }
  if (arguments.variations && arguments.overrides.ignore_variations)
    throw Failure("`--variations` needs the variations that `--ignore-variations` leaves out");
  return plan;
}

/// Writes the rows to the run's output, and the errors beside them.
class PositionOutput {
 public:
  explicit PositionOutput(Run& run) : run_(run), side_report_(run) {}

  stream::Reporting reporting() const { return side_report_.reporting(); }
  void begin_document(const stream::Document& document) { side_report_.begin_file(document); }
  static void end_document(const stream::Document& /*document*/, const std::string& /*error*/) {}

  void take(const stream::Delivery<table::Rows>& delivery) {
    side_report_.write(delivery.reports);
    games_left_out_ += delivery.product.games_left_out;
    if (games_left_out_ > 0 && run_.policy().fails(Severity::error)) run_.note_findings();
    positions_ += joiner_.join(delivery.product, delivery.games_before_batch,
                               [&output = run_.output()](std::string_view text) { output.write(text); });
  }

  std::string summary(const stream::Totals& totals) const {
    const bool is_partial = run_.arguments().partial;
    std::string text = phrase("wrote {} from {}", counted(positions_, "position"),
                              counted(totals.games - (is_partial ? 0 : games_left_out_), "game"));
    if (games_left_out_ > 0)
      text += phrase("; {} {}", counted(games_left_out_, "game"), is_partial ? "not written whole" : "left out");
    if (totals.warnings > 0) text += phrase("; {}, which `pgnlint check` shows", counted(totals.warnings, "warning"));
    return text;
  }

 private:
  Run& run_;
  SideReport side_report_;
  table::RowJoiner joiner_;
  std::uint64_t positions_ = 0;
  std::uint64_t games_left_out_ = 0;
};

}  // namespace

Status run_fen(const options::Arguments& arguments) {
  PositionPlan plan = make_plan(arguments);
  Run run(arguments);
  plan.warnings_fail = run.policy().fails(Severity::warning);
  if (plan.form == Form::csv) run.output().write(csv_header(plan.columns));
  PositionOutput positions(run);
  const stream::Totals totals =
      run.process(run.inputs(), stream::Purpose::judge,
                  stream::LintJob(stream::PositionTask(plan), positions.reporting()), positions);
  const Status status = run.finish();
  if (totals.documents > 0 || !run.has_failed()) run.summarize(positions.summary(totals));
  return status;
}

}  // namespace pgnlint::cli::commands
