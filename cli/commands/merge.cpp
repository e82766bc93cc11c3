#include <stdexcept>

#include "commands/commands.hpp"
#include "commands/run.hpp"
#include "jobs/merged_games.hpp"
#include "jobs/tree_task.hpp"
#include "runs/left_out.hpp"
#include "runs/pgn_output.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::commands {
namespace {

/// Merges the games as they come, and writes their errors.
class TreeCollector {
 public:
  explicit TreeCollector(Run& run) : run_(run) {}

  static void begin_document(const pipeline::Document& /*document*/) {}
  static void end_document(const pipeline::Document& /*document*/, const std::string& /*error*/) {}
  void take(const pipeline::Delivery<jobs::GameTrees>& delivery) {
    run_.report(delivery);
    games += delivery.product.games;
    for (const auto& game : delivery.product.trees) merged.add(game);
  }

  const jobs::RewriteCounts& counts() const { return run_.counts(); }

  jobs::MergedGames merged;
  std::uint64_t games = 0;

 private:
  Run& run_;
};

void write_merged(jobs::MergedGames& merged, Run& run) {
  const usage::Arguments& arguments = run.arguments();
  const lint::Settings settings = policy_of_output(run, arguments.output).settings;
  rewrite::Reshaper reshaper(arguments.shape, rewrite::ReadingSettings::of(settings), false);
  if (merged.size() > 0) run.output().write(mark_of(run, arguments.output));
  merged.drain([&](const tree::GameTree& tree) {
    const std::string_view obstacle =
        reshaper.write([&](const auto& take) { tree.for_each_event(take); }, settings.layout,
                       [&](std::string_view text, const auto* /*record*/) { run.output().write(text); });
    if (!obstacle.empty()) throw std::length_error(text::phrase("the merged game cannot be written, for {}", obstacle));
  });
}

}  // namespace

Status run_merge(const usage::Arguments& arguments) {
  using text::counted;
  using text::phrase;
  Run run(arguments);
  if (const std::string note = misnamed_output_note(arguments); !note.empty()) run.console().error(note);
  TreeCollector collector(run);
  const pipeline::Totals totals =
      run.process(run.inputs(), pipeline::Purpose::judge,
                  pipeline::LintJob(jobs::TreeTask(arguments), run.side_reporting(), arguments.selection), collector);
  const runs::LeftOut left_out{collector.counts(), totals, collector.games, true};
  left_out.refuse_losses(run);
  const std::string summary = phrase("merged {} into {}{}", counted(collector.games, "game"), collector.merged.size(),
                                     left_out.in_words(run, "game"));
  write_merged(collector.merged, run);
  const Status status = run.finish();
  run.summarize(summary);
  return status;
}

}  // namespace pgnlint::cli::commands
