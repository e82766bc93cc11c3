#include "report/report_format.hpp"
#include "text/escape.hpp"

namespace pgnlint::cli::report {
namespace {

using text::Buffer;

class Concise final : public ReportFormat {
 public:
  Concise(Buffer& out, bool color) : out_(out), color_(color) {}

  void begin_file(const std::string& name) override { name_ = text::shown_name(name); }
  void write(const findings::Report& report) override { out_ += headline(name_, report.finding, color_) + '\n'; }

 private:
  Buffer& out_;
  bool color_;
  std::string name_;
};

}  // namespace

std::unique_ptr<ReportFormat> make_concise_format(Buffer& out, bool color) {
  return std::make_unique<Concise>(out, color);
}

}  // namespace pgnlint::cli::report
