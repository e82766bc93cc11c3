#include "commands/run.hpp"

#include "runs/overwrite_guard.hpp"

namespace pgnlint::cli::commands {
namespace {

runs::Sources sources_of(const usage::Arguments& arguments) {
  config::Policies policies = policies_of(arguments);
  input::Found found = find_inputs(search_of(arguments), policies);
  runs::refuse_what_is_read("write-baseline", arguments.write_baseline, arguments, found.inputs);
  return {std::move(policies), std::move(found), arguments.batch_bytes};
}

}  // namespace

void ConsoleAudience::report(const pipeline::Document& document, const std::vector<findings::Report>& reports) {
  if (!format_) format_ = report::make_format("concise", findings_, console_.uses_color());
  format_->begin_file(document.name, false);
  for (const findings::Report& each : reports) format_->write(each);
  console_.write(findings_.view());
  findings_.clear();
}

Run::Run(const usage::Arguments& arguments)
    : ConsoleAudience(arguments.color), runs::Run(arguments, sources_of(arguments), *this), arguments_(arguments) {}

}  // namespace pgnlint::cli::commands
