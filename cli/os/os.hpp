#pragma once

// The calls to the operating system that only the program needs. They stand in posix.cpp and windows*.cpp.
// Functions throw `Failure` with the cause alone, and the caller adds the file's name.

#include <string>
#include <vector>

#include "input/file.hpp"

namespace pgnlint::cli::os {

/// Call once, before any thread starts.
void prepare_process();
/// What to write to standard error if a signal ends the process: a literal, or null.
void set_farewell(const char* text);

/// What a shell has done to a path on other systems. On Windows: the names that fit its `*` and `?`, or else itself,
/// each with slashes and in the letter case that it has on the disk.
std::vector<std::string> expand(const std::string& path);
/// From the decoded parts of a `file:` URI.
input::Path path_at(const std::string& host, const std::string& path);
/// Whether the terminal was opened for this program alone, and closes with it.
bool is_started_by_click();

/// Empty if it is not set.
std::string environment(const char* name);

}  // namespace pgnlint::cli::os
