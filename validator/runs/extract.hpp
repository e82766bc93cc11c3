#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runs/run.hpp"

namespace pgnlint::runs {

/// Completes the options with what the output's name and the table of names say. Throws `Failure` for wrong usage.
void prepare_extract(options::RunOptions& options);

/// Whether it writes lines of FEN or EPD: by the output's name, or else by those of the inputs.
bool copies_lines(Run& run);

struct ExtractOutcome {
  Status status;
  std::uint64_t games_written;
  pipeline::Totals totals;
  std::string in_words;
};

/// With those options.
ExtractOutcome extract(Run& run);

}  // namespace pgnlint::runs
