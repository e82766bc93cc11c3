#pragma once

#include "stream/batch_linter.hpp"

namespace pgnlint::stream {

struct Totals : Tally {
  std::uint64_t documents = 0;         // That could be opened.
  std::uint64_t marked_documents = 0;  // That were searched for marks.
  std::uint64_t bytes_read = 0;        // As they are on disk.
  bool has_reached_limit = false;
};

/// Where the choice may not have done what the user meant: a message for each doubt.
std::vector<std::string> doubts_about(const table::Selection& selection, const Totals& totals);

}  // namespace pgnlint::stream
