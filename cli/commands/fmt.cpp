#include "commands/commands.hpp"
#include "commands/rewriter.hpp"
#include "commands/run.hpp"
#include "jobs/format_task.hpp"
#include "runs/extraction.hpp"
#include "runs/left_out.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "usage/arguments.hpp"

namespace pgnlint::cli::commands {
namespace {

using text::counted;
using text::phrase;
using Target = RewritePlan::Target;

Target target_of(const usage::Arguments& arguments, const select::Selection& selection) {
  if (arguments.operands.empty() && arguments.stdin_filename.empty())
    throw text::Failure("name the files to rewrite, or `-` for standard input");
  const Target target = arguments.diff                 ? Target::diff
                        : arguments.check_only         ? Target::list
                        : formats_to_stream(arguments) ? Target::stream
                                                       : Target::in_place;
  if (arguments.drops_copies && target != Target::stream)
    throw text::Failure("`--unique` needs `-o FILE` or `-`, so that no game is lost");
  if (arguments.drop_invalid && target != Target::stream)
    throw text::Failure("`--drop-invalid` needs `-o FILE` or `-`, so that no game is lost");
  if (!selection.takes_all() && target != Target::stream)
    throw text::Failure("choosing games needs `-o FILE` or `-`, so that no game is lost");
  return target;
}

/// An editor takes what comes back for the new text of the file that it has named.
bool is_editors_text(const input::Input& input, const usage::Arguments& arguments) {
  return input.is_standard_input && !arguments.stdin_filename.empty() && arguments.output.empty();
}

/// Such a text keeps its encoding, and comes back even if it is no PGN.
bool only_filters_editors_text(Run& run) {
  const usage::Arguments& arguments = run.arguments();
  return run.inputs().size() == 1 && is_editors_text(run.inputs().front(), arguments) &&
         arguments.selection.takes_all() && !arguments.drop_invalid && !arguments.drops_copies &&
         same_ignoring_case(run.inputs().front().path.extension().string(), ".pgn");
}

std::string names_of(writer::Stripped parts) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < writer::strippable_names.size(); ++i) {
    if (parts.has(static_cast<writer::Strippable>(i))) names.emplace_back(writer::strippable_names[i]);
  }
  return text::listed(names, "and");
}

std::string about_stripped(const usage::Arguments& arguments) {
  return arguments.shape.stripped.empty() ? "" : ", without " + names_of(arguments.shape.stripped);
}

std::string what_was_not_laid_out(const jobs::RewriteCounts& counts, const usage::Arguments& arguments, Target target) {
  const bool strips = !arguments.shape.stripped.empty();
  const std::string_view kept = target == Target::stream && strips ? "stripped but not laid out" : "left unchanged";
  std::string text;
  if (const std::uint64_t others = counts.invalid_games - counts.uncopied_games; others > 0)
    text += phrase("; {} {}", counted(others, "invalid game"), arguments.drop_invalid ? "dropped" : kept);
  if (counts.uncopied_games > 0)
    text += phrase("; {} left out, as too broken to be {}", counted(counts.uncopied_games, "invalid game"),
                   strips ? "stripped" : "copied");
  std::vector<std::string> doubtful;
  if (counts.doubtful_games > 0) doubtful.push_back(counted(counts.doubtful_games, "game"));
  if (counts.doubtful_texts > 0) doubtful.emplace_back("text between games");
  if (!doubtful.empty()) {
    text += phrase("; {} {}, to keep the sign of a slip, which `--unsafe-fixes` would erase",
                   text::listed(doubtful, "and"), strips ? "stripped but not laid out" : "left unchanged");
  }
  if (counts.texts_left_out > 0) text += "; the text between games is left out";
  return text;
}

Status format_into_one_output(Run& run) {
  const usage::Arguments& arguments = run.arguments();
  const jobs::ExtractPlan plan{.run = arguments,
                               .output = join_of(run, arguments.output),
                               .layout = policy_of_output(run, arguments.output).settings.layout,
                               .keeps_invalid = !arguments.drop_invalid,
                               .has_unsafe_fixes = arguments.unsafe_fixes};
  runs::Extraction extraction(run, plan);
  const pipeline::Totals totals = extraction.process();
  const jobs::RewriteCounts& counts = extraction.counts();
  if (run.replaces_input() && counts.uncopied_games > 0)
    run.fail(arguments.output, "an invalid game would be lost: mend it first, or add `--drop-invalid`");
  refuse_mistyped_choice(run, totals, extraction.collator().games_written());
  const Status status = extraction.finish();
  const std::uint64_t others = totals.unchosen_games + counts.invalid_games + counts.doubtful_games +
                               extraction.collator().copy_counts().dropped + extraction.collator().games_past_limit();
  run.summarize("formatted " + counted(totals.games - std::min(others, totals.games), "game") +
                about_stripped(arguments) + extraction.about_copies() +
                what_was_not_laid_out(counts, arguments, Target::stream));
  return status;
}

Status format_each_file(Run& run, Target target) {
  const usage::Arguments& arguments = run.arguments();
  Rewriter rewriter(run, {.target = target, .is_reformat = true});
  const pipeline::Totals totals = rewriter.process(
      jobs::FormatTask({.stripped = arguments.shape.stripped, .has_unsafe_fixes = arguments.unsafe_fixes}),
      run.side_reporting());
  const Status status = run.finish();
  run.summarize(phrase("{} {} of {}{}{}", target == Target::in_place ? "reformatted" : "would reformat",
                       rewriter.changed_files(), counted(totals.documents, "file"), about_stripped(arguments),
                       what_was_not_laid_out(rewriter.counts(), arguments, target)));
  return status;
}

}  // namespace

Status run_fmt(const usage::Arguments& arguments) {
  Target target = target_of(arguments, arguments.selection);
  Run run(arguments);
  if (target == Target::stream && only_filters_editors_text(run)) target = Target::in_place;
  if (const std::string note = misnamed_output_note(arguments); !note.empty()) run.console().error(note);
  for (input::Input& input : run.inputs()) {
    const bool is_replaced = target != Target::stream || is_editors_text(input, arguments);
    if (input::is_named_as_positions(input.name))
      input.error = "`fmt` rewrites only PGN";
    else if (is_replaced && input.error.empty() && input::is_more_than_pgn(input))
      input.error = "`fmt` never rewrites a file that has other text around its games: write them out with `-o FILE`";
  }
  return target == Target::stream ? format_into_one_output(run) : format_each_file(run, target);
}

}  // namespace pgnlint::cli::commands
