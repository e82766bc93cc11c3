#include "stream/lint_job.hpp"

#include "rules/file.hpp"

namespace pgnlint::stream {

std::optional<findings::Fault> fault_of(const Document& document) {
  if (!document.foreign_kind && !document.is_wide) return std::nullopt;
  const findings::Fault fault = document.foreign_kind ? rules::not_pgn_fault(*document.foreign_kind)
                                                      : rules::wide_encoding_fault(document.encoding);
  return document.settings.rules.has(*fault.rule) ? std::optional(fault) : std::nullopt;
}

void mark_text_without_game(std::vector<findings::Report>& reports, std::uint64_t text_number) {
  for (auto report = reports.rbegin(); report != reports.rend() && report->finding.game == text_number; ++report)
    report->topic = findings::Topic::text_without_game;
}

}  // namespace pgnlint::stream
