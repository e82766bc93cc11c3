#include "editing/open_text.hpp"

#include "editing/edit_list.hpp"
#include "jobs/fix_task.hpp"
#include "jobs/format_task.hpp"
#include "jobs/table_task.hpp"
#include "pipeline/lint_inputs.hpp"
#include "text/failure.hpp"

namespace pgnlint::editing {
namespace {

using pipeline::LintJob;
using pipeline::no_findings;
using pipeline::Purpose;

// The less, the sooner one game is found.
constexpr std::size_t inspected_batch_bytes = std::size_t{64} << 10U;

}  // namespace

OpenText::OpenText(std::string name, input::Path path, std::string_view bytes, Kind kind, const config::Policy& policy)
    : inputs_{{.name = std::move(name),
               .path = std::move(path),
               .policy = std::make_shared<config::Policy>(policy),
               .held = std::make_shared<input::HeldText>(input::HeldText{kind, {bytes}})}} {}

std::string_view OpenText::format() const {
  const input::Input& input = inputs_.front();
  if (input::is_named_as_positions(input.name))
    return input::format_of(input.name) == lint::Format::fen ? "fen" : "epd";
  return input::is_more_than_pgn(input) ? "md" : "pgn";
}

template <typename Task, typename Take>
std::uint64_t OpenText::run(const LintJob<Task>& job, const pipeline::ReadingPlan& plan, Take take) const {
  const auto take_all = [&](const pipeline::Delivery<typename Task::Product>& delivery) {
    take(delivery);
    return false;
  };
  const auto end = [](const pipeline::Document& /*document*/, const std::string& error) {
    if (!error.empty()) throw text::Failure(error);
  };
  pipeline::Totals totals;
  lint_inputs(plan, 1, job, {take_all, end}, totals);
  return totals.games;
}

void OpenText::judge(findings::ReportDetail detail, const ReportSink& take, const Inquiry& inquiry,
                     const std::function<void(const Inspection&)>& take_answer) const {
  run(LintJob(InspectTask(inquiry), {.detail = detail}), {inputs_}, [&](const auto& delivery) {
    std::for_each(delivery.reports.begin(), delivery.reports.end(), take);
    if (take_answer) take_answer(delivery.product);
  });
}

Inspection OpenText::inspect(const Inquiry& inquiry) const {
  const bool wants_all = inquiry.wants_outline || inquiry.wants_starts;
  const pipeline::ReadingPlan plan{
      .inputs = inputs_, .batch_bytes = inspected_batch_bytes, .only_at = wants_all ? std::nullopt : inquiry.at};
  Inspection found;
  run(LintJob(InspectTask(inquiry), no_findings), plan, [&](const auto& delivery) { found.take(delivery.product); });
  return found;
}

template <typename Task>
Revision OpenText::revise(Task task, bool starts_lines) const {
  Revision revision;
  EditList edits(bytes(), revision.edits);
  text::LineWatch line;
  const auto take = [&](const auto& delivery) {
    revision.counts.add(delivery.product.counts);
    for (const std::string& trouble : delivery.product.troubles) revision.troubles.push_back(trouble);
    for (const auto& remark : delivery.product.remarks) revision.remarks.push_back(remark);
    for (auto& game : delivery.product.mended) {
      if (revision.mended.size() < most_mended_games) revision.mended.push_back(std::move(game));
    }
    delivery.product.for_each_piece(
        line, starts_lines, [&](std::string_view piece) { edits.keep(piece); },
        [&](std::string_view before, std::string_view after) { edits.change(before, after); });
  };
  revision.games = run(LintJob(std::move(task), no_findings), {inputs_, Purpose::copy}, take);
  return revision;
}

Revision OpenText::safe_fixes() const { return revise(jobs::FixTask(findings::Safety::safe, true), false); }

Revision OpenText::formatting() const {
  if (!is_plain_pgn()) throw text::Failure("only plain PGN can be formatted");
  return revise(jobs::FormatTask({}), true);
}

Revision OpenText::repair() const {
  if (!is_plain_pgn()) throw text::Failure("only plain PGN can be repaired");
  const jobs::Sheets no_others;
  return revise(jobs::RepairTask(jobs::RepairTask::Form::pgn_with_changes, no_others), false);
}

TableCounts OpenText::write_table(const table::TableQuery& query, const TextSink& write) const {
  TableCounts counts;
  table::RowJoiner joiner;
  write(table::TableWriter(query.plan).header());
  const auto take = [&](const auto& delivery) {
    counts.rows += joiner.join(delivery.product, write);
    counts.games_left_out += delivery.product.games_left_out;
  };
  counts.games = run(LintJob(jobs::TableTask(query.plan), no_findings, query.selection), {inputs_}, take);
  return counts;
}

}  // namespace pgnlint::editing
