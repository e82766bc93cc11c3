#include "jobs/request.hpp"

#include "arrow/typed_writer.hpp"
#include "findings/json_line.hpp"
#include "jobs/losses.hpp"
#include "jobs/table_task.hpp"
#include "jobs/tree_joiner.hpp"
#include "pipeline/lint_inputs.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::jobs {
namespace {

using text::phrase;

// The usual columns of so much PGN stay under `TypedRows::full_weight`, so a worker never waits halfway.
constexpr std::size_t typed_batch_bytes = std::size_t{128} << 10U;
// A strict filter must not keep a reader waiting for the few rows that it has found.
constexpr std::uint64_t most_bytes_between_rows = std::uint64_t{32} << 20U;

void throw_if_unreadable(const pipeline::Document& document, const std::string& error) {
  if (!error.empty()) throw UnreadableInput(text::shown_name(document.name) + ": " + error);
}

Omissions omissions_of(const Request& request, const select::Selection& selection, const Losses& losses,
                       const pipeline::Totals& totals) {
  Omissions omissions{.others = request.found.idle_patterns};
  losses.tell(totals.texts_without_games, omissions);
  for (std::string& doubt : pipeline::doubts_about(selection, totals)) omissions.others.push_back(std::move(doubt));
  omissions.add_notices(request.found.skipped, totals.converted_documents);
  return omissions;
}

void add_to_game_numbers(const table::TablePlan& plan, arrow::TypedRows& rows, std::uint64_t games) {
  for (std::size_t i = 0; i < rows.columns.size(); ++i) {
    if (plan.columns[i].needs(fields::Need::game_numbers))
      rows.columns[i].add_to_each(static_cast<std::int64_t>(games));
  }
}

}  // namespace

void Omissions::add_notices(const input::Skipped& skipped, std::uint64_t converted_files) {
  if (const std::string files = skipped.in_words(); !files.empty())
    others.insert(others.begin(), phrase("skipped {} in a folder: name them to read them", files));
  if (converted_files > 0) others.push_back(pipeline::conversion_notice(converted_files, "`encoding=`"));
}

bool Request::is_small() const {
  constexpr std::size_t most_texts = 100;
  constexpr std::size_t most_bytes = std::size_t{32} << 10U;
  const input::HeldText* held = found.inputs.size() == 1 ? found.inputs.front().held.get() : nullptr;
  if (held == nullptr || held->texts.size() > most_texts) return false;
  std::size_t bytes = 0;
  for (const std::string_view text : held->texts) bytes += text.size();
  // A few bytes of an archive may be a great deal of text.
  return bytes <= most_bytes && (held->kind != input::HeldText::Kind::bytes || text::is_utf8(held->texts.front()));
}

Omissions read_trees(const Request& request, const options::RunOptions& run, const std::function<void(ReadTrees)>& sink,
                     const std::stop_token& stop) {
  const pipeline::LintJob job(TreeTask(run), {.warnings = run.plan.warnings_fail}, run.selection);
  Losses losses(run.plan.warnings_fail);
  TreeJoiner joiner(sink, run.selection.takes_all());
  const auto take = [&](const pipeline::Delivery<GameTrees>& delivery) {
    if (!delivery.product.troubles.empty()) throw_if_unreadable(delivery.document, delivery.product.troubles.front());
    losses.take(delivery.document, delivery.reports, delivery.product.counts.invalid_games);
    joiner.join(delivery.product);
    return false;
  };
  const auto end = [&](const pipeline::Document& document, const std::string& error) {
    joiner.end_file(document.input, error.empty());
    throw_if_unreadable(document, error);
  };
  pipeline::Totals totals;
  pipeline::lint_inputs({request.found.inputs, pipeline::Purpose::judge, typed_batch_bytes, stop}, request.workers, job,
                        {take, end}, totals);
  return omissions_of(request, run.selection, losses, totals);
}

Omissions read_typed_rows(const Request& request, const table::TableQuery& query,
                          const arrow::TypedRowJoiner::Sink& sink, const std::stop_token& stop) {
  const pipeline::LintJob job(TableTask<arrow::TypedWriter>(query.plan), {.warnings = query.plan.warnings_fail},
                              query.selection);
  arrow::TypedRowJoiner joiner(sink);
  Losses losses(query.plan.warnings_fail);
  std::uint64_t bytes_at_flush = 0;
  const auto take = [&](const pipeline::Delivery<arrow::TypedRows>& delivery) {
    losses.take(delivery.document, delivery.reports, delivery.product.games_left_out);
    add_to_game_numbers(query.plan, delivery.product, delivery.uncounted_games);
    return joiner.join(delivery.product);
  };
  const auto end = [&](const pipeline::Document& document, const std::string& error) {
    if (!error.empty()) joiner.flush();
    throw_if_unreadable(document, error);
  };
  const auto flush_if_due = [&](const pipeline::Totals& so_far) {
    if (so_far.bytes_read - bytes_at_flush < most_bytes_between_rows) return;
    bytes_at_flush = so_far.bytes_read;
    joiner.flush();
  };
  pipeline::Totals totals;
  pipeline::lint_inputs({request.found.inputs, pipeline::Purpose::judge, typed_batch_bytes, stop}, request.workers, job,
                        {.take = take, .end_document = end, .progress = flush_if_due}, totals);
  joiner.flush();

  return omissions_of(request, query.selection, losses, totals);
}

Omissions read_findings(const Request& request, std::optional<config::Baseline> baseline,
                        const std::function<void(std::string)>& sink, const std::stop_token& stop) {
  const auto begin = [&](const pipeline::Document& document) {
    if (baseline) baseline->begin_file(document.name);
  };
  const auto take = [&](const pipeline::Delivery<pipeline::NoTask::Product>& delivery) {
    text::Buffer lines;
    for (const findings::Report& report : delivery.reports) {
      if (baseline && baseline->accepts(report)) continue;
      findings::write_json_line(lines, report.finding, delivery.document.name, !delivery.document.encoding.empty());
    }
    if (lines.size() > 0) sink(std::string(lines.view()));
    return false;
  };
  pipeline::Totals totals;
  pipeline::lint_inputs({request.found.inputs, pipeline::Purpose::judge, pipeline::usual_batch_bytes, stop},
                        request.workers,
                        pipeline::LintJob(pipeline::NoTask(), {.detail = {.fingerprint = baseline.has_value()}}),
                        {take, throw_if_unreadable, begin}, totals);
  Omissions omissions{.others = request.found.idle_patterns};
  omissions.add_notices(request.found.skipped, 0);
  return omissions;
}

}  // namespace pgnlint::jobs
