#pragma once

#include "collate/collator.hpp"
#include "jobs/extract_task.hpp"
#include "output/split.hpp"
#include "runs/pgn_output.hpp"

namespace pgnlint::runs {

/// The job of `extract`, and of `fmt` with one output: it takes the games to the output or its split, and to the rest.
class Extraction {
 public:
  /// The plan must outlive it.
  Extraction(Run& run, const jobs::ExtractPlan& plan, std::optional<collate::FileNames> split = {});

  /// Reads all inputs. After that the run knows all its outputs.
  pipeline::Totals process();
  Status finish();

  const jobs::RewriteCounts& counts() const { return run_.counts(); }
  const collate::Collator& collator() const { return collator_; }
  std::size_t files_of_split() const { return files_of_split_; }
  /// What became of the copies, for a summary.
  std::string about_copies() const;

  void begin_document(const pipeline::Document& document);
  void take(const pipeline::Delivery<jobs::Extracted>& delivery);
  void end_document(const pipeline::Document& document, const std::string& error);

 private:
  void add_text(collate::Entry::Kind kind, std::string_view text);
  void write(const collate::Entry& entry);

  Run& run_;
  const jobs::ExtractPlan& plan_;
  std::optional<output::Output> rest_;
  std::optional<output::Split> split_;
  std::size_t files_of_split_ = 0;
  std::string_view mark_;  // What each has yet to start with.
  std::string_view mark_of_rest_;
  bool has_text_ = false;
  jobs::TextJoiner chosen_joiner_;
  jobs::TextJoiner rest_joiner_;
  collate::Collator collator_;
};

}  // namespace pgnlint::runs
