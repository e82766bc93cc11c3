#include "config/files.hpp"
#include "report/report_format.hpp"
#include "report/unique_fingerprints.hpp"
#include "text/escape.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli::report {
namespace {

using text::Buffer;
using text::phrase;

/// A suite for each file, and a failing case for each finding. The counts are left out, since they would have to
/// come first; GitLab and Jenkins count the cases themselves.
class Junit final : public ReportFormat {
 public:
  explicit Junit(Buffer& out) : out_(out) {
    out_ += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pgnlint\">\n";
  }

  findings::ReportDetail detail() const override { return {.fingerprint = true}; }

  void begin_file(const std::string& name) override {
    path_ = text::xml_escaped(config::relative_name(name));
    fingerprints_.start_file(config::relative_name(name));
    has_case_ = false;
    has_suite_ = true;
    out_ += phrase("  <testsuite name=\"{}\">\n", path_);
  }

  void write(const findings::Report& report) override {
    const Finding& finding = report.finding;
    std::string text =
        phrase("{}:{}:{}: {}", path_, finding.start.line, finding.start.column, text::xml_escaped(finding.message));
    for (const std::string& note : finding.notes) text += "&#10;" + text::xml_escaped(note);
    open_case(finding.rule, report.fingerprint);
    out_ += phrase(R"( line="{}"><failure type="{}" message="{}">{}</failure></testcase>)", finding.start.line,
                   name_of(finding.severity), text::xml_escaped(finding.message), text);
    out_ += '\n';
  }

  // Jenkins complains of a report without any case, so a clean file has one that passes.
  void end_file(const std::string& error) override {
    if (!error.empty()) {
      open_case("read", 0);
      out_ += phrase("><error message=\"{0}\">{0}</error></testcase>\n", text::xml_escaped(error));
    } else if (!has_case_) {
      open_case("clean", 0);
      out_ += "/>\n";
    }
    out_ += "  </testsuite>\n";
  }

  void finish() override {
    if (!has_suite_) {
      begin_file(".");
      end_file("");
    }
    out_ += "</testsuites>\n";
  }

 private:
  // GitLab drops cases whose names are alike in their ASCII letters, so each name ends in a fingerprint.
  void open_case(std::string_view name, std::uint64_t fingerprint) {
    has_case_ = true;
    out_ += phrase(R"(    <testcase classname="{0}" name="{1} {2}" file="{0}" time="0")", path_, name,
                   fingerprints_.next(fingerprint));
  }

  Buffer& out_;
  std::string path_;
  UniqueFingerprints fingerprints_;
  bool has_case_ = false;
  bool has_suite_ = false;
};

}  // namespace

std::unique_ptr<ReportFormat> make_junit_format(Buffer& out) { return std::make_unique<Junit>(out); }

}  // namespace pgnlint::cli::report
