#include "commands/commands.hpp"
#include "options/completions.hpp"
#include "options/man_page.hpp"
#include "output/output.hpp"
#include "text/failure.hpp"

namespace pgnlint::cli::commands {

Status run_generate(const options::Arguments& arguments) {
  const std::string what = arguments.operands.size() == 1 ? arguments.operands.front() : "";
  const auto write = what == "man"    ? options::man_page
                     : what == "bash" ? options::bash_completions
                     : what == "zsh"  ? options::zsh_completions
                     : what == "fish" ? options::fish_completions
                                      : nullptr;
  if (write == nullptr) throw text::Failure("`generate` takes one of man, bash, zsh and fish");
  output::Output output(arguments.output);
  output.write(write(options::outline_commands()));
  output.commit();
  return Status::clean;
}

}  // namespace pgnlint::cli::commands
