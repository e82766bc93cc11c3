#pragma once

#include "options/arguments.hpp"

namespace pgnlint::cli::options {

std::string man_page(const std::vector<CommandOutline>& commands);

}  // namespace pgnlint::cli::options
