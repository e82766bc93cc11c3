#pragma once

#include "options/arguments.hpp"

namespace pgnlint::cli::files {

/// Throws `Failure` if `-o` or `--write-baseline` would replace games, a baseline or the settings with something else.
/// The shell makes `-o a.pgn b.pgn` of `-o *.pgn`.
void refuse_to_overwrite(const options::Arguments& arguments);

}  // namespace pgnlint::cli::files
