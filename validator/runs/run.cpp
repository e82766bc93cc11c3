#include "runs/run.hpp"

#include "input/openings.hpp"
#include "runs/overwrite_guard.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::runs {

Run::Run(const options::RunOptions& options, Sources sources, Audience& audience)
    : options_(options),
      sources_(std::move(sources)),
      audience_(audience),
      output_(splits(options) ? "" : options.output, &crew_) {
  refuse_what_is_read(options, sources_.found.inputs);
  if (options.reads_openings()) read_openings(sources_.found.inputs, options.needs_openings());
  if (output_.replaces_file()) note_output(options.output);
  for (const std::string& complaint : sources_.found.idle_patterns) audience_.complain(complaint);
}

void Run::note_output(const std::string& path) {
  if (first_file_.empty()) first_file_ = path;
  if (first_old_file_.empty() && input::has_content(path)) first_old_file_ = path;
  if (!real_outputs_.insert(config::real_path(path)).second)
    throw text::Failure(text::shown_name(path) + ": two outputs would be this one file");
  const input::Input* input = find_input(sources_.found.inputs, input::stamp_of(path));
  if (input == nullptr) return;
  if (options::writing_commands.has(options_.command) && is_more_than_pgn(*input) &&
      !input::is_named_as_positions(input->name))
    throw text::Failure(text::shown_name(path) + ": the text around its games would be lost: name another output");
  if (!replaces_input()) replaced_input_ = path;
}

void Run::plan_output(std::string_view option, const std::string& path) {
  refuse_other_content(option, path, extracted_to(path), options_);
  refuse_what_is_read(option, path, options_, sources_.found.inputs);
  refuse_shared_file(option, path, options_);
  if (path != "-" && input::stamp_of(path).value_or(input::Stamp{.is_regular = true}).is_regular) note_output(path);
}

// To `check` a broken file is a finding like any other, and its report is whole. But `--fix` writes a pipe's text.
void Run::note_document(const pipeline::Document& document) {
  const bool is_reported = is_check() && !(options_.fix && document.input.is_standard_input);
  if (!document.foreign_kind || is_reported) {
    has_read_input_ = has_read_input_ || document.is_open;
  } else if (flaw_of_input_.empty()) {
    flaw_of_input_ = text::shown_name(document.name) + " is not PGN";
  }
}

void Run::report(const pipeline::Document& document, const std::vector<findings::Report>& reports) {
  if (reports.empty()) return;
  audience_.report(document, reports);
  for (const findings::Report& report : reports) {
    if (policy().fails(report.finding.severity)) note_findings();
  }
}

void Run::fail(const std::string& name, const std::string& cause) {
  // `check --fix` reads each file twice.
  const std::string message = text::shown_name(name) + ": " + cause;
  if (failures_.insert(message).second) audience_.complain(message);
}

// A name that is mistyped must not go unnoticed because the run stopped before it.
void Run::fail_missing_inputs() {
  for (const input::Input& input : sources_.found.inputs) {
    try {
      if (!input.error.empty()) throw text::Failure(input.error);
      if (!input.stamp) input::File::open(input.path);
    } catch (const text::Failure& failure) {
      fail(input.name, failure.what());
    }
  }
}

void Run::note_totals(const pipeline::Totals& totals) {
  converted_files_ += totals.converted_documents;
  has_read_game_ = has_read_game_ || totals.games > 0 || totals.has_reached_limit;
  // An output that is also an input keeps all that it had.
  if (!totals.cut_document.empty() && !is_check() && !replaces_input() && flaw_of_input_.empty())
    flaw_of_input_ = text::shown_name(totals.cut_document) + " is cut short";
}

void Run::note_choice(const select::Selection& selection, const pipeline::Totals& totals) {
  for (const std::string& doubt : doubts_about(selection, totals)) audience_.complain(doubt);
  if (options_.given.has("between") && totals.marked_documents == 0 && !has_failed()) {
    audience_.complain(
        "no file was searched for the marks: name the files that have them, or list them under `include`");
  }
  if (totals.has_reached_limit) fail_missing_inputs();
  if (totals.unchosen_games > 0)
    choice_summary_ += text::phrase("; {} not chosen", text::counted(totals.unchosen_games, "game"));
  if (totals.has_reached_limit) choice_summary_ += "; stopped at the limit";
}

// An input is replaced last, when all that it loses stands elsewhere.
void Run::commit(const std::vector<output::FinishedFile>& files) const {
  std::vector<std::pair<const output::FinishedFile*, input::Stamp>> inputs;
  for (const output::FinishedFile& file : files) {
    const input::Input* input =
        replaces_input() ? find_input(sources_.found.inputs, input::stamp_of(file.path)) : nullptr;
    if (input != nullptr) inputs.emplace_back(&file, input->stamp.value());
    if (input == nullptr) file.commit();
  }
  for (const auto& [file, stamp] : inputs) file->commit(stamp);
}

Status Run::finish(const std::function<std::vector<output::FinishedFile>()>& finish_others) {
  const bool has_old_file = !first_old_file_.empty();
  const std::string obstacle = has_failed()                                            ? "the run has failed"
                               : !flaw_of_input_.empty()                               ? flaw_of_input_
                               : options_.overwrite && !has_read_game_ && has_old_file ? "the input has no game"
                                                                                       : "";
  const bool spares_files =
      !obstacle.empty() && (!has_read_input_ || has_old_file || (has_failed() && splits(options_)));
  has_dropped_output_ = !first_file_.empty() && (spares_files || is_cut_short_);
  try {
    std::vector<output::FinishedFile> files;
    if (!has_dropped_output_ || !output_.replaces_file()) files.push_back(output_.finish());
    if (!has_dropped_output_ && finish_others) {
      for (output::FinishedFile& file : finish_others()) files.push_back(std::move(file));
    }
    throw_if_stopped();
    commit(files);
  } catch (const input::ReaderGone&) {
    is_cut_short_ = true;
    has_dropped_output_ = !first_file_.empty();
  }
  if (has_dropped_output_) {
    audience_.complain(text::phrase("nothing is written to {}, for {}",
                                    text::shown_name(splits(options_) ? options_.output
                                                     : has_old_file   ? first_old_file_
                                                                      : first_file_),
                                    obstacle.empty() ? "the reader of the output has gone" : obstacle));
    return Status::trouble;
  }
  return has_failed() ? Status::trouble : has_findings_ ? Status::findings : Status::clean;
}

std::string Run::summary(const std::string& outcome) const {
  if (is_cut_short_ || has_dropped_output_ || (has_failed() && !has_read_input_)) return "";
  const std::string skipped = sources_.found.skipped.in_words();
  std::string line = outcome + choice_summary_ + (skipped.empty() ? "" : "; skipped " + skipped);
  if (const std::uint64_t outside = sources_.found.skipped.outside_files; outside > 0)
    line += text::phrase("; left {} behind a link out of the folder unchanged", text::counted(outside, "file"));
  if (has_failed()) line += text::phrase("; {}, named above", text::counted(failures_.size(), "failure"));
  if (converted_files_ > 0) line += "; " + pipeline::conversion_notice(converted_files_, "`--encoding`");
  return line + '\n';
}

}  // namespace pgnlint::runs
