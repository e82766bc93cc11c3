#pragma once

#include <string>
#include <vector>

#include "config/policy.hpp"

namespace pgnlint::cli {

struct Input {
  std::string name{};  // For reports.
  os::Path path{};     // For standard input, only what `--stdin-filename` says.
  bool is_standard_input = false;
  std::string error{};  // Why there is nothing to read here.
  std::optional<os::Stamp> stamp{};
  const os::File* stand_in = nullptr;  // Read instead, from its start.
};

/// By the extension, under that of any compression.
std::optional<lint::Format> format_of(std::string_view name);

/// The files that the command's operands stand for, in order.
std::vector<Input> find_inputs(const Arguments& arguments, const Policy& policy);

}  // namespace pgnlint::cli
