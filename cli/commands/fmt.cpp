#include "commands/commands.hpp"
#include "commands/rewriter.hpp"
#include "options/policy.hpp"
#include "options/table_plan.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli::commands {
namespace {

using text::counted;
using text::phrase;
using Target = RewritePlan::Target;

Target target_of(const options::Arguments& arguments, const table::Selection& selection) {
  if (arguments.operands.empty() && arguments.stdin_filename.empty())
    throw text::Failure("name the files to rewrite, or `-` for standard input");
  const Target target = arguments.diff                 ? Target::diff
                        : arguments.check_only         ? Target::list
                        : formats_to_stream(arguments) ? Target::stream
                                                       : Target::in_place;
  if (arguments.drop_duplicates && target != Target::stream)
    throw text::Failure("`--unique` needs `-o FILE` or `-`, so that no game is lost");
  if (arguments.drop_invalid && target != Target::stream)
    throw text::Failure("`--drop-invalid` needs `-o FILE` or `-`, so that no game is lost");
  if (!selection.takes_all() && target != Target::stream)
    throw text::Failure("choosing games needs `-o FILE` or `-`, so that no game is lost");
  return target;
}

rewrite::Parts parts_named(const std::vector<std::string>& names) {
  using rewrite::part_names;
  rewrite::Parts parts;
  for (const std::string& name : names) {
    const auto found = std::find_if(part_names.begin(), part_names.end(),
                                    [&](std::string_view each) { return same_ignoring_case(each, trim(name)); });
    if (found == part_names.end()) {
      throw text::Failure(phrase("`--strip` takes {}, not {}",
                                 text::listed({part_names.begin(), part_names.end()}, "and"), text::backticked(name)));
    }
    parts.add(static_cast<rewrite::Part>(found - part_names.begin()));
  }
  return parts;
}

std::string in_words(const stream::DroppedCopies& copies) {
  std::string text = counted(copies.games, "duplicate") + " dropped";
  if (copies.annotated > 0) text += phrase(", {} with comments or variations", copies.annotated);
  if (copies.with_other_result > 0) text += phrase(", {} with another result", copies.with_other_result);
  return copies.games > 0 ? text + ", which `pgnlint check --enable duplicate-game` lists" : text;
}

/// An editor takes what comes back for the new text of the file that it has named.
bool would_replace(const stream::Input& input, Target target, const options::Arguments& arguments) {
  return target != Target::stream ||
         (input.is_standard_input && !arguments.stdin_filename.empty() && arguments.output.empty());
}

std::string summary(Target target, const stream::Totals& totals, const Rewriter& rewriter,
                    const stream::FormatPlan& plan) {
  const std::uint64_t invalid = rewriter.invalid_games();
  const std::string files = phrase("{} of {}", rewriter.changed_files(), counted(totals.documents, "file"));
  std::string text =
      target == Target::stream
          ? "formatted " + counted(totals.games - totals.unchosen_games - invalid - rewriter.duplicates().games, "game")
      : target == Target::in_place ? "reformatted " + files
                                   : "would reformat " + files;
  std::vector<std::string> stripped;
  for (std::size_t i = 0; i < rewrite::part_names.size(); ++i) {
    if (plan.stripped.has(static_cast<rewrite::Part>(i))) stripped.emplace_back(rewrite::part_names[i]);
  }
  if (!stripped.empty()) text += ", without " + text::listed(stripped, "and");
  if (plan.drops_duplicates) text += "; " + in_words(rewriter.duplicates());
  if (const std::uint64_t others = invalid - rewriter.unended_games(); others > 0)
    text += phrase("; {} {}", counted(others, "invalid game"), plan.drops_invalid ? "dropped" : "left unchanged");
  if (rewriter.unended_games() > 0)
    text += phrase("; {} without an end dropped", counted(rewriter.unended_games(), "invalid game"));
  if (rewriter.doubtful_games() > 0) {
    text += phrase("; {} had a warning that may point to a slip, which only the old text shows",
                   counted(rewriter.doubtful_games(), "game"));
  }
  if (rewriter.has_left_text_out()) text += "; the text between games is left out";
  return text;
}

}  // namespace

Status run_fmt(const options::Arguments& arguments) {
  const table::Selection selection = selection_of(arguments.choice, arguments.fen_style);
  const Target target = target_of(arguments, selection);
  const stream::FormatPlan plan{arguments.drop_invalid, !selection.takes_all(), parts_named(arguments.strip),
                                arguments.drop_duplicates};
  Run run(arguments);
  if (const std::string note = misnamed_output_note(arguments); !note.empty()) run.console().error(note);
  for (stream::Input& input : run.inputs()) {
    if (stream::is_named_as_positions(input.name))
      input.error = "`fmt` rewrites only PGN";
    else if (would_replace(input, target, arguments) && input.error.empty() && stream::is_more_than_pgn(input))
      input.error = "`fmt` never rewrites a file that has other text around its games: write them out with `-o FILE`";
  }
  Rewriter rewriter(run, {.target = target, .is_reformat = true});
  const stream::Totals totals = rewriter.process(stream::FormatTask(plan), selection);
  const Status status = run.finish();
  run.summarize(summary(target, totals, rewriter, plan));
  return status;
}

}  // namespace pgnlint::cli::commands
