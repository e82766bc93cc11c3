#pragma once

#include "commands/run.hpp"
#include "encoding/converter.hpp"
#include "files/diff_writer.hpp"
#include "files/file_rewriter.hpp"
#include "jobs/rewritten.hpp"
#include "runs/pgn_output.hpp"

namespace pgnlint::cli::commands {

struct RewritePlan {
  enum class Target : std::uint8_t { in_place, diff, list, stream, report };  // A report is no PGN.
  Target target = Target::in_place;
  /// For `fmt`: a new section starts its own line, and UTF-16 becomes UTF-8.
  bool is_reformat = false;
  /// For `check --fix`, which then reports what remains.
  bool is_read_again = false;
  /// Where standard input's new text goes when files are rewritten in place. By default the run's output.
  std::function<void(std::string_view)> write_piped{};
};

/// Takes the new texts where the plan says, in the encodings that they came in unless they are joined.
class Rewriter {
 public:
  Rewriter(Run& run, RewritePlan plan);

  template <typename Task>
  pipeline::Totals process(Task task, pipeline::Reporting reporting) {
    return run_.process(inputs_, purpose(), pipeline::LintJob(std::move(task), reporting), *this);
  }
  const jobs::RewriteCounts& counts() const { return run_.counts(); }
  std::uint64_t changed_files() const { return changed_files_; }
  /// Those in files that were rewritten to their end.
  std::uint64_t fixes() const { return fixes_; }

  void begin_document(const pipeline::Document& document);
  void take(const pipeline::Delivery<jobs::Rewritten>& delivery);
  void end_document(const pipeline::Document& document, const std::string& error);

 private:
  /// The document that is being rewritten.
  struct Current {
    encoding::Converter encoder{};
    bool changes_encoding = false;
    std::optional<files::DiffWriter> diff{};
    std::optional<files::FileRewriter> file{};
    bool has_changed = false;
    bool has_failed = false;
    text::LineWatch line{};
    std::uint64_t fixes = 0;
  };

  bool has_one_output() const { return joined_ || plan_.target == RewritePlan::Target::report; }
  pipeline::Purpose purpose() const;
  void keep(std::string_view text);
  void change(std::string_view before, std::string_view after);
  void write_to_output(std::string_view bytes);
  std::string encoded(std::string_view text);
  template <typename Action>
  void attempt(const pipeline::Document& document, Action action);

  Run& run_;
  RewritePlan plan_;
  std::vector<input::Input> inputs_;  // Those of the run that it may rewrite.
  std::unique_ptr<Current> current_;
  std::uint64_t changed_files_ = 0;
  std::uint64_t fixes_ = 0;
  std::optional<runs::PgnOutput> joined_;  // For `Target::stream`.
};

}  // namespace pgnlint::cli::commands
