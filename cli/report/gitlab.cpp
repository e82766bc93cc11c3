#include "config/files.hpp"
#include "report/report_format.hpp"
#include "report/unique_fingerprints.hpp"
#include "text/json_writer.hpp"

namespace pgnlint::cli::report {
namespace {

using text::Buffer;

/// A GitLab Code Quality report.
class Gitlab final : public ReportFormat {
 public:
  explicit Gitlab(Buffer& out) : out_(out), json_(out) { json_.open('['); }

  findings::ReportDetail detail() const override { return {.fingerprint = true}; }

  void begin_file(const std::string& name) override {
    path_ = config::relative_name(name);
    fingerprints_.start_file(path_);
  }

  void write(const findings::Report& report) override {
    const Finding& finding = report.finding;
    json_.new_line().open('{').key("description").text(finding.message).key("check_name").text(finding.rule);
    json_.key("fingerprint").text(fingerprints_.next(report.fingerprint));
    json_.key("severity").text(finding.severity == Severity::error ? "major" : "minor");
    json_.key("location").open('{').key("path").text(path_);
    json_.key("lines")
        .open('{')
        .key("begin")
        .number(finding.start.line)
        .key("end")
        .number(finding.end.line)
        .close('}')
        .close('}')
        .close('}');
  }

  void finish() override { out_ += "]\n"; }

 private:
  Buffer& out_;
  text::JsonWriter json_;
  std::string path_;
  UniqueFingerprints fingerprints_;
};

}  // namespace

std::unique_ptr<ReportFormat> make_gitlab_format(Buffer& out) { return std::make_unique<Gitlab>(out); }

}  // namespace pgnlint::cli::report
