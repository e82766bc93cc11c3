#include "commands/commands.hpp"
#include "commands/rewriter.hpp"
#include "jobs/repair_task.hpp"
#include "runs/overwrite_guard.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::commands {
namespace {

using jobs::RepairTask;
using pipeline::Document;
using text::counted;
using text::Failure;
using text::phrase;

void refuse_all_but_pgn(std::vector<input::Input>& inputs) {
  for (input::Input& input : inputs) {
    if (input::is_named_as_positions(input.name))
      input.error = jobs::repairs_only_pgn;
    else if (input.error.empty() && input::is_more_than_pgn(input))
      input.error = "`repair` reads only PGN: write this file's games out with `fmt -o FILE`";
  }
}

struct SheetCollector {
  jobs::Sheets sheets{};

  static void begin_document(const Document& /*document*/) {}
  void take(const pipeline::Delivery<jobs::SheetTask::Product>& delivery) {
    std::move(delivery.product.sheets.begin(), delivery.product.sheets.end(), std::back_inserter(sheets));
  }
  static void end_document(const Document& /*document*/, const std::string& /*error*/) {}
};

jobs::Sheets read_other_sheets(const std::string& path, Run& run) {
  if (path.empty()) throw Failure("`--with` needs the file of the other player's sheets");
  if (run.inputs().size() != 1) throw Failure("`--with` goes game for game, so name one file to repair");
  input::Found found = input::find_inputs({.paths = {path}}, run.policies());
  if (found.inputs.size() != 1) throw Failure("`--with` goes game for game, so name one file after it");
  if (found.inputs.front().is_standard_input && run.inputs().front().is_standard_input)
    throw Failure("only one player's sheets can come from standard input");
  runs::refuse_what_is_read(run.arguments(), found.inputs);
  refuse_all_but_pgn(found.inputs);
  SheetCollector collector;
  run.process(found.inputs, pipeline::Purpose::judge, pipeline::LintJob(jobs::SheetTask(), pipeline::no_findings),
              collector);
  return std::move(collector.sheets);
}

std::string summary(const jobs::RewriteCounts& counts, std::uint64_t games) {
  if (games == 0) return "found no game";
  if (counts.invalid_games == 0) return phrase("nothing to repair in {}", counted(games, "game"));
  std::string text = phrase("repaired {} of {}", counts.repaired_games, counted(counts.invalid_games, "invalid game"));
  if (counts.changed_moves > 0) text += phrase(" with {}", counted(counts.changed_moves, "change"));
  if (counts.doubtful_moves > 0) text += phrase(", {} of them in doubt", counts.doubtful_moves);
  if (games > counts.invalid_games)
    text += phrase("; {} left unchanged", counted(games - counts.invalid_games, "valid game"));
  return text;
}

}  // namespace

Status run_repair(const usage::Arguments& arguments) {
  Run run(arguments);
  refuse_all_but_pgn(run.inputs());
  const jobs::Sheets others = arguments.other_sheets ? read_other_sheets(*arguments.other_sheets, run) : jobs::Sheets();
  if (run.has_failed()) return Status::trouble;
  const auto form = arguments.format == "jsonl" ? RepairTask::Form::jsonl : RepairTask::Form::pgn;
  Rewriter writer(run, {form == RepairTask::Form::pgn ? RewritePlan::Target::stream : RewritePlan::Target::report});
  // A game's own errors are mended, or a remark tells of them.
  const pipeline::Totals totals =
      writer.process(RepairTask(form, others, join_of(run, arguments.output)), {.warnings = false, .of_games = false});
  if (arguments.other_sheets && others.size() != totals.games && !run.has_failed() && !run.is_cut_short()) {
    run.console().error(phrase("{} has {} for {}, so some may be paired wrongly",
                               text::shown_name(*arguments.other_sheets), counted(others.size(), "sheet"),
                               counted(totals.games, "game")));
  }
  const Status status = run.finish();
  run.summarize(summary(writer.counts(), totals.games));
  return status;
}

}  // namespace pgnlint::cli::commands
