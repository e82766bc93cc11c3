#pragma once

#include "commands/rewriter.hpp"

namespace pgnlint::cli {

struct FixOutcome {
  std::uint64_t fixes = 0;
  std::uint64_t files = 0;
};

/// `check --fix` and `--diff`. Standard input's new text goes to `write_piped`.
FixOutcome apply_fixes(Run& run, const std::function<void(std::string_view)>& write_piped);

}  // namespace pgnlint::cli
