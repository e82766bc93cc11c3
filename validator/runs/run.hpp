#pragma once

#include <set>

#include "collate/file_names.hpp"
#include "input/inputs.hpp"
#include "jobs/rewritten.hpp"
#include "options/run_options.hpp"
#include "output/output.hpp"
#include "pipeline/lint_inputs.hpp"

namespace pgnlint::runs {

enum class Status : unsigned char { clean = 0, findings = 1, trouble = 2 };

/// Whom a run tells of all but its output.
class Audience {
 public:
  virtual void complain(std::string_view message) = 0;
  virtual void report(const pipeline::Document& document, const std::vector<findings::Report>& reports) = 0;

  // For one that shows the progress.
  virtual void begin_reading(std::optional<std::uint64_t> /*total_bytes*/) {}
  virtual void show_progress(const pipeline::Totals& /*so_far*/) {}
  virtual void hide_progress() {}

 protected:
  ~Audience() = default;
};

/// Whether the output is the pattern of many names.
inline bool splits(const options::RunOptions& options) {
  return options.command == options::Command::extract && collate::FileNames::is_pattern(options.output);
}

struct Sources {
  config::Policies policies;
  input::Found found;
  std::size_t batch_bytes = pipeline::usual_batch_bytes;
  std::stop_token stop{};  // Ends the run with `Cancelled`, and leaves no file.
};

/// What every command that reads files has in common.
class Run {
 public:
  /// Throws `Failure` for wrong usage, before anything is read or written.
  Run(const options::RunOptions& options, Sources sources, Audience& audience);

  const options::RunOptions& options() const { return options_; }
  config::Policies& policies() { return sources_.policies; }
  /// The working folder's. A file's own `fail-on` is for `check` alone.
  const config::Policy& policy() const { return *sources_.policies.of_working_folder(); }
  /// For findings beside an output: only errors, unless warnings fail the run too.
  pipeline::Reporting side_reporting() const { return {.warnings = policy().fails(Severity::warning)}; }
  std::vector<input::Input>& inputs() { return sources_.found.inputs; }
  input::Skipped& skipped() { return sources_.found.skipped; }
  output::Output& output() { return output_; }
  const input::Crew& crew() const { return crew_; }

  /// Gives the job's results to `recipient`, which has the first three members of a `pipeline::Recipient`.
  /// Tells of each file that fails, and goes on with the next.
  template <typename Task, typename Recipient>
  pipeline::Totals process(const std::vector<input::Input>& inputs, pipeline::Purpose purpose,
                           const pipeline::LintJob<Task>& job, Recipient& recipient);

  /// Findings beside an output.
  void report(const pipeline::Document& document, const std::vector<findings::Report>& reports);
  /// For a task that writes PGN: also what it has counted, and what it could not write.
  template <typename Product>
  void report(const pipeline::Delivery<Product>& delivery) {
    report(delivery.document, delivery.reports);
    counts_.add(delivery.product.counts);
    if (counts_.invalid_games > 0 && policy().fails(Severity::error)) note_findings();
    for (const std::string& trouble : delivery.product.troubles) fail(delivery.document.name, trouble);
  }
  const jobs::RewriteCounts& counts() const { return counts_; }

  void throw_if_stopped() const {
    if (sources_.stop.stop_requested()) throw input::Cancelled();
  }
  void fail(const std::string& name, const std::string& cause);
  bool has_failed() const { return !failures_.empty(); }
  void note_findings() { has_findings_ = true; }
  /// Text of one more file that is no UTF-8 has become that in the output.
  void note_converted_file() { ++converted_files_; }
  std::uint64_t converted_files() const { return converted_files_; }
  /// Whether the reader of the output went away early. There is then no summary.
  bool is_cut_short() const { return is_cut_short_; }
  void note_reader_gone() { is_cut_short_ = true; }
  /// Throws `Failure` unless the run may write this file beside its output.
  void plan_output(std::string_view option, const std::string& path);
  /// The name of an output that is one of the inputs, or else nothing.
  const std::string& replaced_input() const { return replaced_input_; }
  bool replaces_input() const { return !replaced_input_.empty(); }
  /// Completes the output, and then those that `finish_others` gives. After a failure, or an input that is cut or no
  /// PGN, none is written if one of them exists.
  Status finish(const std::function<std::vector<output::FinishedFile>()>& finish_others = {});
  /// The run's last line, with what was not chosen or was skipped. A run that came to nothing has none.
  std::string summary(const std::string& outcome) const;

 private:
  bool is_check() const { return options_.command == options::Command::check; }
  void note_output(const std::string& path);
  void commit(const std::vector<output::FinishedFile>& files) const;
  void note_totals(const pipeline::Totals& totals);
  void note_document(const pipeline::Document& document);
  void fail_missing_inputs();
  void note_choice(const select::Selection& selection, const pipeline::Totals& totals);

  const options::RunOptions& options_;
  Sources sources_;
  Audience& audience_;
  input::Crew crew_;
  output::Output output_;
  std::string replaced_input_;
  std::set<input::Path> real_outputs_;
  std::string first_file_;  // Among the outputs.
  std::string first_old_file_;
  bool has_read_input_ = false;
  bool has_read_game_ = false;
  std::string flaw_of_input_;  // Of the first that is no PGN, or is cut short.
  bool has_dropped_output_ = false;
  std::set<std::string> failures_;
  jobs::RewriteCounts counts_;
  std::string choice_summary_;
  std::uint64_t converted_files_ = 0;
  bool has_findings_ = false;
  bool is_cut_short_ = false;
};

template <typename Task, typename Recipient>
pipeline::Totals Run::process(const std::vector<input::Input>& inputs, pipeline::Purpose purpose,
                              const pipeline::LintJob<Task>& job, Recipient& recipient) {
  audience_.begin_reading(total_size(inputs));
  const auto begin = [&](const pipeline::Document& document) {
    note_document(document);
    recipient.begin_document(document);
  };
  const auto take = [&](const pipeline::Delivery<typename Task::Product>& delivery) {
    if (output_.is_terminal() && (!delivery.reports.empty() || delivery.product.weight() > 0))
      audience_.hide_progress();
    const std::uint64_t written_before = output_.bytes_written();
    recipient.take(delivery);
    if (output_.is_terminal()) output_.flush();
    return output_.bytes_written() > written_before;
  };
  const auto end = [&](const pipeline::Document& document, const std::string& error) {
    if (!error.empty()) fail(document.name, error);
    recipient.end_document(document, error);
  };
  const auto show_progress = [&](const pipeline::Totals& so_far) { audience_.show_progress(so_far); };

  pipeline::Totals totals;
  try {
    lint_inputs({.inputs = inputs,
                 .purpose = purpose,
                 .batch_bytes = sources_.batch_bytes,
                 .stop = sources_.stop,
                 .crew = &crew_},
                options_.threads, job, {take, end, begin, show_progress}, totals);
  } catch (const input::ReaderGone&) {
    is_cut_short_ = true;
  }
  audience_.hide_progress();
  note_totals(totals);
  if (!is_cut_short_) note_choice(job.selection(), totals);
  return totals;
}

}  // namespace pgnlint::runs
