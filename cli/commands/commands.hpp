#pragma once

#include "commands/status.hpp"
#include "options/arguments.hpp"

namespace pgnlint::cli::commands {

Status run_check(const options::Arguments& arguments);
/// `fen` and `games`.
Status run_table(const options::Arguments& arguments);
Status run_board(const options::Arguments& arguments);
Status run_fmt(const options::Arguments& arguments);
Status run_repair(const options::Arguments& arguments);
Status run_server(const options::Arguments& arguments);
Status run_rules(const options::Arguments& arguments);
Status run_generate(const options::Arguments& arguments);

/// The whole program: runs the command that the words ask for, and turns what it throws into a message.
Status run_program(const std::vector<std::string>& words);

}  // namespace pgnlint::cli::commands
