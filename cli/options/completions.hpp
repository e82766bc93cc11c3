#pragma once

#include "options/arguments.hpp"

namespace pgnlint::cli::options {

std::string bash_completions(const std::vector<CommandOutline>& commands);
std::string zsh_completions(const std::vector<CommandOutline>& commands);
std::string fish_completions(const std::vector<CommandOutline>& commands);

}  // namespace pgnlint::cli::options
