#include "findings/json_line.hpp"
#include "report/report_format.hpp"

namespace pgnlint::cli::report {
namespace {

using text::Buffer;

class Jsonl final : public ReportFormat {
 public:
  explicit Jsonl(Buffer& out) : out_(out) {}

  void begin_file(const std::string& name) override {
    name_ = name;
    is_converted_ = false;
  }
  void note_conversion() override { is_converted_ = true; }

  void write(const findings::Report& report) override {
    findings::write_json_line(out_, report.finding, name_, is_converted_);
  }

 private:
  Buffer& out_;
  std::string name_;
  bool is_converted_ = false;
};

}  // namespace

std::unique_ptr<ReportFormat> make_jsonl_format(Buffer& out) { return std::make_unique<Jsonl>(out); }

}  // namespace pgnlint::cli::report
