#include "stream/lint_job.hpp"

#include "rules/file.hpp"

namespace pgnlint::stream {

std::optional<findings::Fault> fault_of(const Document& document) {
  if (!document.foreign_kind && !document.is_wide) return std::nullopt;
  const findings::Fault fault = document.foreign_kind ? rules::not_pgn_fault(*document.foreign_kind)
                                                      : rules::wide_encoding_fault(document.encoding);
  return document.settings.rules.has(*fault.rule) ? std::optional(fault) : std::nullopt;
}

}  // namespace pgnlint::stream
