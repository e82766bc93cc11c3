#include "commands/commands.hpp"

#include <array>

#include "os/os.hpp"
#include "output/output.hpp"
#include "server/server.hpp"
#include "terminal/console.hpp"
#include "usage/command_line.hpp"

namespace pgnlint::cli::commands {
namespace {

void expand_paths(usage::Arguments& arguments) {
  using usage::Command;
  const Command command = arguments.command;
  if (command == Command::board || command == Command::rules || command == Command::generate) return;
  for (const std::string& operand : std::exchange(arguments.operands, {})) {
    for (std::string& path : os::expand(operand)) arguments.operands.push_back(std::move(path));
  }
  for (std::string* path : {&arguments.output, &arguments.config, &arguments.baseline, &arguments.write_baseline,
                            &arguments.stdin_filename}) {
    if (path->find_first_of("*?") == std::string::npos) *path = os::expand(*path).front();
  }
}

/// Else its window would close before anybody could read it.
Status explain_terminal() {
  output::standard_output().write(
      "pgnlint is run from a terminal. Open PowerShell in the folder of pgnlint.exe, and type:\n\n"
      "    .\\pgnlint check \"C:\\path\\to\\games.pgn\"\n\n"
      "`.\\pgnlint --help` lists what else it can do. Press Enter to close this window.\n");
  std::array<char, 1> key{};
  input::File::standard_input().read(key);
  return Status::trouble;
}

Status run_server(const usage::Arguments& /*arguments*/) {
  server::Channel channel(input::File::standard_input(), output::standard_output());
  return serve(channel) ? Status::clean : Status::findings;  // The protocol asks for 1.
}

}  // namespace

Status run_command(const usage::Arguments& arguments) {
  constexpr std::array commands{run_check, run_table,  run_table,  run_board, run_fmt,     run_extract,
                                run_merge, run_repair, run_server, run_rules, run_generate};
  return commands[index_of(arguments.command)](arguments);
}

Status run_program(const std::vector<std::string>& words) {
  try {
    // A file that is dropped on the program comes with its whole path.
    if (os::is_started_by_click() && (words.empty() || input::Path(words.front()).is_absolute()))
      return explain_terminal();
    auto request = usage::parse_command_line(words);
    if (auto* arguments = std::get_if<usage::Arguments>(&request)) {
      expand_paths(*arguments);
      refuse_other_content(*arguments);
      return run_command(*arguments);
    }
    output::Output output("");
    output.write(std::get<std::string>(request));
    output.commit();
    return Status::clean;
  } catch (const input::ReaderGone&) {
    return Status::clean;
  } catch (const std::bad_alloc&) {
    terminal::Console().error("out of memory");
  } catch (const std::exception& error) {
    terminal::Console().error(error.what());
  }
  return Status::trouble;
}

}  // namespace pgnlint::cli::commands
