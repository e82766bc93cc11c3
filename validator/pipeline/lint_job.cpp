#include "pipeline/lint_job.hpp"

#include "text/unicode.hpp"

namespace pgnlint::pipeline {
namespace {

std::optional<Fix> fix_in_host(const findings::Fault& fault, std::size_t section_start, const Part& part) {
  text::Edits edits;
  add_edits(fault.edits, section_start, edits);
  const auto host_edits = part.snippet->in_original(edits);
  if (!host_edits) return std::nullopt;
  text::Locator locator = part.locator;
  locator.follow(nullptr);
  Fix fix{.safe = fault.safety == findings::Safety::safe};
  for (const auto& [span, text] : *host_edits) {
    const embedded::Extent extent{part.snippet->begin() + span.offset, part.snippet->begin() + span.end()};
    fix.edits.push_back({locator.move_to(extent.begin),
                         locator.move_to(extent.end),
                         text::to_utf8(text),
                         {locator.in_file(extent.begin), locator.in_file(extent.end)}});
  }
  return fix;
}

}  // namespace

findings::Report report_of(const findings::Fault& fault, const lint::JudgedGame* game, const Part& part,
                           findings::ReportDetail detail) {
  const std::size_t start = game != nullptr ? game->offset : part.passage.begin;
  findings::Report report = make_report(fault, game, part.passage.text, start, part.locator, detail);
  report.finding.game = game != nullptr && game->is_game() ? game->number : part.passage.number;
  if (part.snippet != nullptr && report.finding.fix) report.finding.fix = fix_in_host(fault, start, part);
  return report;
}

bool is_cut_of_file(const findings::Fault& fault, const lint::JudgedGame& game, const Part& part) {
  return game.section.ends_file() && !game.section.has_result() && part.snippet == nullptr &&
         lint::shows_cut(fault, game);
}

void mark_text_without_game(std::vector<findings::Report>& reports, std::uint64_t text_number) {
  for (auto report = reports.rbegin(); report != reports.rend() && report->finding.game == text_number; ++report)
    report->topic = findings::Topic::text_without_game;
}

}  // namespace pgnlint::pipeline
