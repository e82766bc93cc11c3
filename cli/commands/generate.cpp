#include "commands/commands.hpp"
#include "options/completions.hpp"
#include "options/man_page.hpp"
#include "output/output.hpp"

namespace pgnlint::cli {

Status run_generate(const Arguments& arguments) {
  const std::string what = arguments.operands.size() == 1 ? arguments.operands.front() : "";
  const auto write = what == "man"    ? man_page
                     : what == "bash" ? bash_completions
                     : what == "zsh"  ? zsh_completions
                     : what == "fish" ? fish_completions
                                      : nullptr;
  if (write == nullptr) throw Failure("`generate` takes one of man, bash, zsh and fish");
  Output output(arguments.output);
  output.write(write(outline_commands()));
  output.commit();
  return Status::clean;
}

}  // namespace pgnlint::cli
