#pragma once

#include "options/arguments.hpp"
#include "text/failure.hpp"

namespace pgnlint::cli {

Status run_check(const Arguments& arguments);
Status run_fen(const Arguments& arguments);
Status run_board(const Arguments& arguments);
Status run_fmt(const Arguments& arguments);
Status run_rules(const Arguments& arguments);
Status run_generate(const Arguments& arguments);

/// The whole program: runs the command that the words ask for, and turns what it throws into a message.
Status run_program(const std::vector<std::string>& words);

}  // namespace pgnlint::cli
