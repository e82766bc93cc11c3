#include "runs/extract.hpp"

#include "commands/commands.hpp"
#include "commands/run.hpp"

namespace pgnlint::cli::commands {

Status run_extract(const usage::Arguments& given) {
  usage::Arguments arguments = given;
  runs::prepare_extract(arguments);
  Run run(arguments);
  if (const std::string note = misnamed_output_note(arguments); !note.empty() && !copies_lines(run))
    run.console().error(note);
  const runs::ExtractOutcome outcome = extract(run);
  run.summarize(outcome.in_words);
  return outcome.status;
}

}  // namespace pgnlint::cli::commands
