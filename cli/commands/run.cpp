#include "commands/run.hpp"

#include "output/progress.hpp"
#include "text/escape.hpp"

namespace pgnlint::cli {
namespace {

std::optional<std::uint64_t> total_size(const std::vector<Input>& inputs) {
  std::uint64_t total = 0;
  for (const Input& input : inputs) {
    if (input.stamp && !input.stamp->is_regular) return std::nullopt;
    if (input.stamp) total += input.stamp->size;
  }
  return total;
}

void refuse_if_input(const std::vector<Input>& inputs, const std::optional<os::Stamp>& output) {
  for (const Input& input : inputs) {
    if (output && input.stamp && input.stamp->is_same_file(*output)) {
      throw Failure(shown_name(input.name) + ": the output would overwrite this input");
    }
  }
}

}  // namespace

Run::Run(const Arguments& arguments)
    : arguments_(arguments),
      policy_(arguments),
      inputs_(find_inputs(arguments, policy_)),
      console_(arguments.color),
      output_(arguments.output) {
  refuse_if_input(inputs_,
                  arguments.output.empty() ? os::File::standard_output().stamp() : os::stamp_of(arguments.output));
}

void Run::refuse_to_overwrite_input(const std::string& path) const { refuse_if_input(inputs_, os::stamp_of(path)); }

void Run::fail(const std::string& name, const std::string& cause) {
  // `check --fix` reads each file twice.
  const std::string message = shown_name(name) + ": " + cause;
  if (failures_.insert(message).second) console_.error(message);
}

Totals Run::process(Job& job, Purpose purpose) {
  Totals totals;
  std::uint64_t games_before_document = 0;
  std::uint64_t games_before_batch = 0;
  const std::optional<std::uint64_t> size = total_size(inputs_);
  Progress progress(console_, size);
  const Stages stages{
      .read = [&](const BatchSink& sink) { read_inputs(inputs_, policy_, purpose, arguments_.batch_bytes, sink); },
      .make_worker = [&] { return job.make_worker(); },
      .before_batch =
          [&](const Batch& batch) {
            if (batch.is_first) {
              games_before_document = totals.counts.games;
              if (batch.document->is_open) ++totals.documents;
              job.begin_document(*batch.document);
            }
            games_before_batch = totals.counts.games - games_before_document;
          },
      .take_chunk =
          [&](const Batch& batch, Chunk& chunk) {
            for (Chunk::GameNumber& number : chunk.game_numbers) number.game += games_before_batch;
            for (Report& report : chunk.reports) {
              if (report.finding.game) *report.finding.game += games_before_batch;
            }
            if (output_.is_terminal() && chunk.weight() > 0) console_.clear_status();
            job.take(*batch.document, chunk);
            totals.counts += chunk.counts;
            if (output_.is_terminal()) output_.flush();
          },
      .after_batch =
          [&](const Batch& batch) {
            if (!batch.error.empty()) fail(batch.document->name, batch.error);
            if (batch.is_last) job.end_document(*batch.document, batch.error);
            progress.update(batch.bytes_read, totals.counts.games);
          },
  };
  try {
    run_pipeline(stages, arguments_.threads != 0 ? arguments_.threads : os::usable_cores());
  } catch (const ReaderGone&) {
    is_cut_short_ = true;
  }
  has_opened_input_ = has_opened_input_ || totals.documents > 0;
  return totals;
}

Status Run::finish() {
  try {
    if (has_opened_input_ || !has_failed() || arguments_.output.empty()) output_.commit();
  } catch (const ReaderGone&) {
    is_cut_short_ = true;
  }
  return has_failed() ? Status::trouble : has_findings_ ? Status::findings : Status::clean;
}

}  // namespace pgnlint::cli
