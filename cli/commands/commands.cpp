#include "commands/commands.hpp"

#include <array>

#include "files/overwrite_guard.hpp"
#include "output/console.hpp"
#include "output/output.hpp"

namespace pgnlint::cli::commands {

Status run_program(const std::vector<std::string>& words) {
  try {
    const options::Request request = options::parse_arguments(words);
    if (request.arguments) {
      files::refuse_to_overwrite(*request.arguments);
      constexpr std::array commands{run_check,  run_table,  run_table, run_board,   run_fmt,
                                    run_repair, run_server, run_rules, run_generate};
      return commands[index_of(request.arguments->command)](*request.arguments);
    }
    output::Output output("");
    output.write(request.text);
    output.commit();
    return Status::clean;
  } catch (const stream::ReaderGone&) {
    return Status::clean;
  } catch (const std::bad_alloc&) {
    output::Console().error("out of memory");
  } catch (const std::exception& error) {
    output::Console().error(error.what());
  }
  return Status::trouble;
}

}  // namespace pgnlint::cli::commands
