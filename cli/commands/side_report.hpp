#pragma once

#include "commands/run.hpp"
#include "report/report_format.hpp"

namespace pgnlint::cli {

/// Findings on standard error, for the commands whose standard output is their product.
class SideReport {
 public:
  explicit SideReport(Run& run) : run_(run), format_(make_concise_format(text_, run.console().uses_color())) {}

  /// Only errors are told, unless warnings fail the run too.
  static bool tells_of(const Policy& policy, Severity severity) {
    return severity == Severity::error || policy.fails(severity);
  }

  void begin_file(const Document& document) { format_->begin_file(document.name); }

  void write(const Chunk& chunk) {
    for (const Report& report : chunk.reports) {
      format_->write(report);
      if (run_.policy().fails(report.finding.severity)) run_.note_findings();
    }
    run_.console().write(text_.view());
    text_.clear();
  }

 private:
  Run& run_;
  Buffer text_;
  std::unique_ptr<ReportFormat> format_;
};

}  // namespace pgnlint::cli
