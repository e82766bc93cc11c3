#pragma once

#include "commands/run.hpp"
#include "jobs/rewritten.hpp"
#include "report/report_format.hpp"

namespace pgnlint::cli::commands {

/// Findings on standard error, for the commands whose standard output is their product.
class SideReport {
 public:
  explicit SideReport(Run& run)
      : run_(run), format_(report::make_format("concise", text_, run.console().uses_color())) {}

  void begin_file(const pipeline::Document& document) { format_->begin_file(document.name, false); }

  void write(const std::vector<findings::Report>& reports) {
    for (const findings::Report& report : reports) {
      format_->write(report);
      if (run_.policy().fails(report.finding.severity)) run_.note_findings();
    }
    run_.console().write(text_.view());
    text_.clear();
  }

  /// For a task that writes PGN: also what it has counted, and what it could not write.
  template <typename Product>
  void take(const pipeline::Delivery<Product>& delivery) {
    write(delivery.reports);
    counts_.add(delivery.product.counts);
    if (counts_.invalid_games > 0 && run_.policy().fails(Severity::error)) run_.note_findings();
    for (const std::string& trouble : delivery.product.troubles) run_.fail(delivery.document.name, trouble);
  }
  const jobs::RewriteCounts& counts() const { return counts_; }

 private:
  jobs::RewriteCounts counts_;
  Run& run_;
  text::Buffer text_;
  std::unique_ptr<report::ReportFormat> format_;
};

}  // namespace pgnlint::cli::commands
