#include "runs/extract.hpp"

#include <algorithm>

#include "input/new_names.hpp"
#include "runs/extraction.hpp"
#include "runs/left_out.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::runs {
namespace {

std::optional<collate::FileNames> split_of(const options::RunOptions& options) {
  return splits(options) ? std::optional(collate::FileNames(options.output, options.given.spelling)) : std::nullopt;
}

/// Refuses what does not go with that.
bool settle_copying_of_lines(Run& run) {
  const options::RunOptions& options = run.options();
  const bool does = copies_lines(run);
  if (does && (options.shape.is_new_form() || !options.shape.stripped.empty() || options.selection.retagging))
    throw text::Failure(
        "lines of FEN and EPD are copied as they are: to write them as games in another form, name the output `.pgn`");
  if (options.rest && input::format_of(*options.rest) && input::is_named_as_positions(*options.rest) != does)
    throw text::Failure(does ? "the rest gets lines as the output does, so name it `.fen` or `.epd`"
                             : "the rest gets games as the output does, so name it `.pgn`");
  for (input::Input& input : run.inputs()) {
    if (does && input.error.empty() && input::format_of(input.name) == lint::Format::pgn)
      input.error = "the output is named as a list of positions, which `pgnlint fen` makes of games";
  }
  return does;
}

std::string what_was_written(const Extraction& extraction, std::string_view unit, const pipeline::Totals& totals) {
  const collate::Collator& collator = extraction.collator();
  std::string words = "wrote " + text::counted(collator.games_written(), unit);
  if (extraction.files_of_split() > 0) words += " to " + text::counted(extraction.files_of_split(), "file");
  words += extraction.about_copies();
  if (collator.games_past_limit() > 0 && !totals.has_reached_limit)
    words += text::phrase("; {} past the limit", collator.games_past_limit());
  return words;
}

}  // namespace

void prepare_extract(options::RunOptions& options) {
  const text::Spelling spelling = options.given.spelling;
  if (options.rest && (options.rest->empty() || collate::FileNames::is_pattern(*options.rest)))
    throw text::Failure(spelled(spelling, "rest") + " takes the name of one file, without braces");
  const std::optional<collate::FileNames> names = split_of(options);
  if (options.games_per_file.has_value() != (names && names->has_part()))
    throw text::Failure(text::phrase("{} and `{{part}}` go together, as in {}", spelled(spelling, "games-per-file"),
                                     spelling == text::Spelling::flag
                                         ? "`--games-per-file 1000 -o 'parts/{part}.pgn'`"
                                         : "`games_per_file=1000, output=\"parts/{part}.pgn\"`"));
  if (names) options.split_by = names->columns();
  for (const fields::Column& column : options.split_by) options.selection.watch_for_tag(column);
  if (!options.new_names.empty())
    options.selection.retagging->new_names =
        std::make_shared<fields::NewNames>(input::read_new_names(options.new_names));
}

bool copies_lines(Run& run) {
  const std::string& output = run.options().output;
  const auto has_lines = [](const input::Input& input) { return input::is_named_as_positions(input.name); };
  return input::format_of(output) ? input::is_named_as_positions(output)
                                  : std::all_of(run.inputs().begin(), run.inputs().end(), has_lines);
}

ExtractOutcome extract(Run& run) {
  const options::RunOptions& options = run.options();
  const jobs::ExtractPlan plan{.run = options,
                               .output = join_of(run, options.output),
                               .rest = options.rest ? std::optional(join_of(run, *options.rest)) : std::nullopt,
                               .layout = policy_of_output(run, options.output).settings.layout,
                               .copies_lines = settle_copying_of_lines(run),
                               .has_unsafe_fixes = options.unsafe_fixes};
  Extraction extraction(run, plan, split_of(options));
  const pipeline::Totals totals = extraction.process();
  const LeftOut left_out{extraction.counts(), totals, extraction.collator().games_written(), plan.reshapes()};
  left_out.refuse_losses(run);
  const Status status = extraction.finish();
  const std::string_view unit = plan.copies_lines ? "position" : "game";
  const std::string about_names =
      options.new_names.empty() ? "" : "; " + text::counted(extraction.counts().renamed_players, "name") + " changed";
  return {status, extraction.collator().games_written(), totals,
          what_was_written(extraction, unit, totals) + about_names + left_out.in_words(run, unit)};
}

}  // namespace pgnlint::runs
