#include "commands/commands.hpp"
#include "commands/fix.hpp"
#include "config/baseline.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli {
namespace {

using text::counted;
using text::phrase;

std::unique_ptr<ReportFormat> make_format(const Arguments& arguments, Buffer& out, bool color) {
  const std::string& name = arguments.format;
  if (arguments.statistics) return make_statistics_format(out, name == "jsonl");
  if (name == "concise") return make_concise_format(out, color);
  if (name == "jsonl") return make_jsonl_format(out);
  if (name == "github") return make_github_format(out);
  if (name == "sarif") return make_sarif_format(out);
  if (name == "gitlab") return make_gitlab_format(out);
  if (name == "junit") return make_junit_format(out);
  return make_pretty_format(out, color);
}

class CheckJob final : public Job {
 public:
  CheckJob(Run& run, Output& output, std::optional<Baseline> baseline)
      : run_(run),
        output_(output),
        baseline_(std::move(baseline)),
        format_(make_format(run.arguments(), output.buffer(), run.console().uses_color(output.is_terminal()))) {
    if (!run.arguments().write_baseline.empty()) new_baseline_.emplace(run.arguments().write_baseline);
  }

  std::unique_ptr<Worker> make_worker() const override {
    ReportDetail detail = format_->detail();
    detail.fingerprint = detail.fingerprint || baseline_ || new_baseline_;
    return std::make_unique<Worker>(detail);
  }

  void begin_document(const Document& document) override {
    format_->begin_file(document.name);
    if (baseline_) baseline_->begin_file(document.name);
    if (new_baseline_) new_baseline_->begin_file(document.name);
  }

  void take(const Document& /*document*/, Chunk& chunk) override {
    for (const Report& report : chunk.reports) {
      if (new_baseline_) new_baseline_->add(report);
      if (new_baseline_ || (baseline_ && baseline_->accepts(report))) {
        ++accepted_;
        continue;
      }
      const Finding& finding = report.finding;
      ++(finding.severity == Severity::error ? errors_ : warnings_);
      if (finding.fix) ++(finding.fix->safe ? safe_fixes_ : unsafe_fixes_);
      if (run_.policy().fails(finding.severity)) run_.note_findings();
      format_->write(report);
      output_.flush_if_full();
    }
  }

  void end_document(const Document& /*document*/, const std::string& error) override {
    format_->end_file(error);
    output_.flush_if_full();
  }

  void finish() {
    format_->finish();
    if (writes_baseline()) new_baseline_->commit();
  }

  std::string summary(const Totals& totals) const {
    std::vector<std::string> found;
    if (errors_ > 0) found.push_back(counted(errors_, "error"));
    if (warnings_ > 0) found.push_back(counted(warnings_, "warning"));
    std::string text =
        phrase("checked {} in {}: ", counted(totals.counts.games, "game"), counted(totals.documents, "file"));
    if (new_baseline_)
      return text + (writes_baseline() ? phrase("wrote {} to the baseline", counted(accepted_, "finding"))
                                       : "wrote no baseline");
    text += found.empty() ? (accepted_ > 0 ? "no new findings" : "no findings") : text::listed(found, "and");
    if (accepted_ > 0) text += phrase(", {} in the baseline", accepted_);
    if (safe_fixes_ > 0) text += phrase("; `--fix` mends {}", safe_fixes_);
    if (unsafe_fixes_ > 0)
      text += safe_fixes_ > 0 ? phrase(", and {} more with `--unsafe-fixes`", unsafe_fixes_)
                              : phrase("; `--fix --unsafe-fixes` mends {}", unsafe_fixes_);
    return text;
  }

 private:
  // A baseline of only the files that could be read would drop the entries of the others.
  bool writes_baseline() const { return new_baseline_ && !run_.has_failed() && !run_.is_cut_short(); }

  Run& run_;
  Output& output_;
  std::optional<Baseline> baseline_;
  std::optional<BaselineWriter> new_baseline_;
  std::unique_ptr<ReportFormat> format_;
  std::uint64_t errors_ = 0;
  std::uint64_t warnings_ = 0;
  std::uint64_t accepted_ = 0;
  std::uint64_t safe_fixes_ = 0;
  std::uint64_t unsafe_fixes_ = 0;
};

void check_usage(const Arguments& arguments) {
  const std::string& format = arguments.format;
  if (arguments.statistics && !format.empty() && format != "pretty" && format != "concise" && format != "jsonl") {
    throw Failure("`--statistics` has no form in `--format " + format + "`");
  }
}

Status show_diff(Run& run) {
  const FixOutcome outcome = apply_fixes(run, nullptr);
  const Status status = run.finish();
  if (!run.is_cut_short())
    run.console().write(
        phrase("would fix {} in {}\n", counted(outcome.fixes, "finding"), counted(outcome.files, "file")));
  return status;
}

}  // namespace

Status run_check(const Arguments& arguments) {
  check_usage(arguments);
  Run run(arguments);
  if (arguments.diff) return show_diff(run);
  if (!arguments.write_baseline.empty()) run.refuse_to_overwrite_input(arguments.write_baseline);
  std::optional<Baseline> baseline;
  if (!arguments.baseline.empty()) baseline.emplace(arguments.baseline);

  // What remains after fixing is found by reading the new text, so that its lines and columns are right.
  std::optional<os::File> fixed_pipe;
  std::string fixed;
  if (arguments.fix) {
    for (Input& input : run.inputs()) {
      if (input.is_standard_input && !fixed_pipe) fixed_pipe = os::File::temporary();
    }
    const FixOutcome outcome = apply_fixes(run, [&](std::string_view text) {
      fixed_pipe->write(text);
      run.output().write(text);
    });
    for (Input& input : run.inputs()) {
      if (input.is_standard_input) input.stand_in = &*fixed_pipe;
    }
    fixed = phrase("fixed {} in {}; ", counted(outcome.fixes, "finding"), counted(outcome.files, "file"));
  }

  Output standard_error(os::File::standard_error());
  CheckJob job(run, fixed_pipe ? standard_error : run.output(), std::move(baseline));
  const Totals totals = run.process(job, Purpose::judge);
  job.finish();
  standard_error.flush();
  const Status status = run.finish();
  if (!run.is_cut_short() && (totals.documents > 0 || !run.has_failed()))
    run.console().write(fixed + job.summary(totals) + '\n');
  return status;
}

}  // namespace pgnlint::cli
