#pragma once

#include "runs/run.hpp"
#include "usage/arguments.hpp"

namespace pgnlint::cli::commands {

using runs::Status;

Status run_command(const usage::Arguments& arguments);
Status run_check(const usage::Arguments& arguments);
/// `fen` and `games`.
Status run_table(const usage::Arguments& arguments);
Status run_board(const usage::Arguments& arguments);
Status run_fmt(const usage::Arguments& arguments);
Status run_extract(const usage::Arguments& given);
Status run_merge(const usage::Arguments& arguments);
Status run_repair(const usage::Arguments& arguments);
Status run_rules(const usage::Arguments& arguments);
Status run_generate(const usage::Arguments& arguments);

/// The whole program: runs the command that the words ask for, and turns what it throws into a message.
Status run_program(const std::vector<std::string>& words);

}  // namespace pgnlint::cli::commands
