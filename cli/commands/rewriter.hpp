#pragma once

#include "commands/side_report.hpp"
#include "files/diff_writer.hpp"
#include "files/file_rewriter.hpp"

namespace pgnlint::cli {

/// The worker of `check --fix` and `fmt`: copies each section, or what replaces it.
class RewriteWorker : public Worker {
 public:
  RewriteWorker() : Worker({}) {}

 protected:
  void on_skipped(std::string_view text) override { keep(text); }
  void keep(std::string_view text) { chunk().text += text; }
  void replace(std::string_view original, std::string_view text);
};

struct RewritePlan {
  enum class Target : std::uint8_t { in_place, diff, list, stream };
  Target target = Target::in_place;
  /// For `fmt`: a new section starts its own line, and UTF-16 becomes UTF-8.
  bool is_reformat = false;
  std::function<std::unique_ptr<Worker>()> make_worker{};
  /// Where standard input's new text goes when files are rewritten in place. By default the run's output.
  std::function<void(std::string_view)> write_piped{};
};

/// Takes the new texts where the plan says, in the encodings that they came in.
class RewriteJob final : public Job {
 public:
  RewriteJob(Run& run, RewritePlan plan);

  Totals process();
  std::uint64_t changed_files() const { return changed_files_; }
  /// Those in files that were rewritten to their end.
  std::uint64_t fixes() const { return fixes_; }

  std::unique_ptr<Worker> make_worker() const override { return plan_.make_worker(); }
  void begin_document(const Document& document) override;
  void take(const Document& document, Chunk& chunk) override;
  void end_document(const Document& document, const std::string& error) override;

 private:
  /// The document that is being rewritten.
  struct Current {
    std::optional<os::Converter> encoder{};
    bool changes_encoding = false;
    std::optional<DiffWriter> diff{};
    std::optional<FileRewriter> file{};
    bool has_changed = false;
    bool has_failed = false;
    bool is_at_line_start = true;
    std::uint64_t fixes = 0;
  };

  void keep(std::string_view text);
  void change(std::string_view before, std::string_view after);
  void write_to_stream(std::string_view bytes);
  std::string encoded(std::string_view text);
  template <typename Action>
  void attempt(const Document& document, Action action);

  Run& run_;
  RewritePlan plan_;
  SideReport side_report_;
  std::unique_ptr<Current> current_;
  std::uint64_t changed_files_ = 0;
  std::uint64_t fixes_ = 0;
  bool stream_is_at_line_start_ = true;
};

}  // namespace pgnlint::cli
