#pragma once

#include "jobs/join.hpp"
#include "jobs/text_joiner.hpp"
#include "runs/run.hpp"

namespace pgnlint::runs {

/// The settings that a file of the run will be read in. Standard output would be read again as standard input is.
config::FilePolicy policy_of_output(Run& run, const std::string& path);
/// What the workers must know of it.
jobs::Join join_of(Run& run, const std::string& path);
/// What it must start with to be read as UTF-8.
std::string_view mark_of(Run& run, const std::string& path);

/// Writes the games of all inputs to the run's output, as one text in UTF-8. It starts with a byte order mark if its
/// first file does.
class PgnOutput {
 public:
  explicit PgnOutput(Run& run) : run_(run), mark_(mark_of(run, run.options().output)) {}

  void begin_document(const pipeline::Document& document);
  void write(std::string_view text);
  void end_document();

 private:
  Run& run_;
  std::string_view mark_;
  bool is_empty_ = true;
  bool is_pgn_ = true;  // The document.
  jobs::TextJoiner joiner_;
};

}  // namespace pgnlint::runs
