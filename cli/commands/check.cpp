#include "commands/commands.hpp"

#include <map>

#include "commands/rewriter.hpp"
#include "config/baseline.hpp"
#include "jobs/fix_task.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::commands {
namespace {

using config::Baseline;
using output::Output;
using text::counted;
using text::phrase;
using usage::Arguments;

/// The baseline that the flag names, or else that of each file's pgnlint.toml.
class Baselines {
 public:
  /// Throws `Failure`.
  Baselines(const Arguments& arguments, const std::vector<input::Input>& inputs) : arguments_(arguments) {
    for (const input::Input& input : inputs) {
      const std::string path = path_for(input);
      if (path.empty() || by_path_.contains(path)) continue;
      if (arguments.baseline.empty() && !input::stamp_of(path)) {
        throw text::Failure(
            phrase("{0}: the `baseline` of pgnlint.toml is missing: write it with `--write-baseline {0}`",
                   text::shown_name(path)));
      }
      by_path_.emplace(path, path);
    }
  }

  bool empty() const { return by_path_.empty(); }

  void begin_file(const pipeline::Document& document) {
    const auto found = by_path_.find(path_for(document.input));
    current_ = found == by_path_.end() ? nullptr : &found->second;
    if (current_ != nullptr) current_->begin_file(document.name);
  }
  bool accepts(const findings::Report& report) { return current_ != nullptr && current_->accepts(report); }

 private:
  std::string path_for(const input::Input& input) const {
    if (!arguments_.write_baseline.empty()) return "";
    return arguments_.baseline.empty() ? input.policy->baseline() : arguments_.baseline;
  }

  const Arguments& arguments_;
  std::map<std::string, Baseline> by_path_;
  Baseline* current_ = nullptr;
};

/// Writes the findings that the baseline does not accept, and counts them.
class CheckReport {
 public:
  CheckReport(Run& run, Output& output, Baselines baselines)
      : run_(run),
        output_(output),
        baselines_(std::move(baselines)),
        format_(run.arguments().statistics
                    ? report::make_statistics_format(output.buffer(), run.arguments().format == "jsonl")
                    : report::make_format(run.arguments().format, output.buffer(),
                                          run.console().uses_color(output.is_terminal()))) {
    if (const std::string& path = run.arguments().write_baseline; !path.empty())
      new_baseline_.emplace(path, baseline_file_.emplace(path).buffer());
  }

  pipeline::Reporting reporting() const {
    findings::ReportDetail detail = format_->detail();
    detail.fingerprint = detail.fingerprint || !baselines_.empty() || new_baseline_;
    return {.detail = detail};
  }

  void begin_document(const pipeline::Document& document) {
    format_->begin_file(document.name, !document.encoding.empty());
    baselines_.begin_file(document);
    if (new_baseline_) new_baseline_->begin_file(document.name);
  }

  void take(const pipeline::Delivery<pipeline::NoTask::Product>& delivery) {
    for (const findings::Report& report : delivery.reports) {
      if (new_baseline_) {
        new_baseline_->add(report);
        baseline_file_->flush_if_full();
      }
      if (new_baseline_ || baselines_.accepts(report)) {
        ++accepted_;
        continue;
      }
      const Finding& finding = report.finding;
      ++(finding.severity == Severity::error ? errors_ : warnings_);
      if (finding.fix) ++(finding.fix->safe ? safe_fixes_ : unsafe_fixes_);
      if (delivery.document.input.policy->fails(finding.severity)) run_.note_findings();
      format_->write(report);
      output_.flush_if_full();
    }
  }

  void end_document(const pipeline::Document& /*document*/, const std::string& error) {
    format_->end_file(error);
    output_.flush_if_full();
  }

  void finish() {
    format_->finish();
    if (!writes_baseline()) return;
    new_baseline_->finish();
    baseline_file_->commit();
  }

  std::string summary(const pipeline::Totals& totals) const {
    std::vector<std::string> found;
    if (errors_ > 0) found.push_back(counted(errors_, "error"));
    if (warnings_ > 0) found.push_back(counted(warnings_, "warning"));
    std::string text = phrase("checked {} in {}: ", counted(totals.games, "game"), counted(totals.documents, "file"));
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
  Baselines baselines_;
  std::optional<Output> baseline_file_;
  std::optional<config::BaselineWriter> new_baseline_;
  std::unique_ptr<report::ReportFormat> format_;
  std::uint64_t errors_ = 0;
  std::uint64_t warnings_ = 0;
  std::uint64_t accepted_ = 0;
  std::uint64_t safe_fixes_ = 0;
  std::uint64_t unsafe_fixes_ = 0;
};

void check_usage(const Arguments& arguments) {
  const std::string& format = arguments.format;
  if (arguments.statistics && !format.empty() && format != "pretty" && format != "concise" && format != "jsonl") {
    throw text::Failure("`--statistics` has no form in `--format " + format + "`");
  }
}

struct FixOutcome {
  std::uint64_t fixes = 0;
  std::uint64_t files = 0;
};

/// `--fix` and `--diff`. Standard input's new text goes to `write_piped`.
FixOutcome apply_fixes(Run& run, const std::function<void(std::string_view)>& write_piped) {
  Rewriter rewriter(run, {.target = run.arguments().diff ? RewritePlan::Target::diff : RewritePlan::Target::in_place,
                          .is_read_again = !run.arguments().diff,
                          .write_piped = write_piped});
  rewriter.process(jobs::FixTask(run.arguments().unsafe_fixes ? findings::Safety::lossy : findings::Safety::safe),
                   pipeline::no_findings);
  return {rewriter.fixes(), rewriter.changed_files()};
}

Status show_diff(Run& run) {
  const FixOutcome outcome = apply_fixes(run, nullptr);
  const Status status = run.finish();
  run.summarize(phrase("would fix {} in {}", counted(outcome.fixes, "finding"), counted(outcome.files, "file")));
  return status;
}

}  // namespace

Status run_check(const Arguments& arguments) {
  check_usage(arguments);
  Run run(arguments);
  if (arguments.diff) return show_diff(run);
  Baselines baselines(arguments, run.inputs());

  // What remains after fixing is found by reading the new text, so that its lines and columns are right.
  std::shared_ptr<input::File> fixed_pipe;
  std::string fixed;
  if (arguments.fix) {
    for (input::Input& input : run.inputs()) {
      if (input.is_standard_input && !fixed_pipe) fixed_pipe = std::make_shared<input::File>(input::File::temporary());
    }
    const FixOutcome outcome = apply_fixes(run, [&](std::string_view text) {
      fixed_pipe->write(text);
      run.output().write(text);
    });
    for (input::Input& input : run.inputs()) {
      if (input.is_standard_input) input.spooled_copy = fixed_pipe;
    }
    fixed = phrase("fixed {} in {}; ", counted(outcome.fixes, "finding"), counted(outcome.files, "file"));
  }

  Output standard_error(output::standard_error());
  CheckReport report(run, fixed_pipe ? standard_error : run.output(), std::move(baselines));
  const pipeline::Totals totals = run.process(run.inputs(), pipeline::Purpose::judge,
                                              pipeline::LintJob(pipeline::NoTask(), report.reporting()), report);
  report.finish();
  standard_error.flush();
  const Status status = run.finish();
  run.summarize(fixed + report.summary(totals));
  return status;
}

}  // namespace pgnlint::cli::commands
