#include "commands/commands.hpp"

#include "output/console.hpp"
#include "output/output.hpp"

namespace pgnlint::cli {

Status run_program(const std::vector<std::string>& words) {
  try {
    const Request request = parse_arguments(words);
    if (request.arguments) {
      constexpr std::array commands{run_check, run_fen, run_board, run_fmt, run_rules, run_generate};
      return commands[index_of(request.arguments->command)](*request.arguments);
    }
    Output output("");
    output.write(request.text);
    output.commit();
    return Status::clean;
  } catch (const ReaderGone&) {
    return Status::clean;
  } catch (const std::bad_alloc&) {
    Console().error("out of memory");
  } catch (const std::exception& error) {
    Console().error(error.what());
  }
  return Status::trouble;
}

}  // namespace pgnlint::cli
