#pragma once

#include <memory>

#include "findings/report.hpp"
#include "text/buffer.hpp"

namespace pgnlint::cli::report {

/// Writes findings as they come, into a buffer that its owner empties.
class ReportFormat {
 public:
  ReportFormat() = default;
  ReportFormat(const ReportFormat&) = delete;
  ReportFormat& operator=(const ReportFormat&) = delete;
  virtual ~ReportFormat() = default;

  virtual findings::ReportDetail detail() const { return {}; }
  virtual void begin_file(const std::string& name) = 0;
  /// The file was converted from another encoding, so its findings' offsets are not those of its own bytes.
  virtual void note_conversion() {}
  virtual void write(const findings::Report& report) = 0;
  /// `error` says why the file could not be read to its end.
  virtual void end_file(const std::string& /*error*/) {}
  virtual void finish() {}
};

std::unique_ptr<ReportFormat> make_pretty_format(text::Buffer& out, bool color);
std::unique_ptr<ReportFormat> make_concise_format(text::Buffer& out, bool color);
std::unique_ptr<ReportFormat> make_jsonl_format(text::Buffer& out);
std::unique_ptr<ReportFormat> make_github_format(text::Buffer& out);
std::unique_ptr<ReportFormat> make_sarif_format(text::Buffer& out);
std::unique_ptr<ReportFormat> make_gitlab_format(text::Buffer& out);
std::unique_ptr<ReportFormat> make_junit_format(text::Buffer& out);
std::unique_ptr<ReportFormat> make_statistics_format(text::Buffer& out, bool as_json);

using findings::name_of;

/// `file:line:column: severity: message [rule]`. The name must be fit to show.
std::string headline(std::string_view name, const Finding& finding, bool color = false);
/// The message and each note, a line each.
std::string with_notes(std::string message, const Finding& finding);

}  // namespace pgnlint::cli::report
