#pragma once

#include "jobs/join.hpp"
#include "jobs/patched_text.hpp"
#include "pipeline/lint_job.hpp"
#include "rewrite/formatter.hpp"

namespace pgnlint::jobs {

/// The games that `fmt` has not laid out.
struct FormatCounts {
  std::uint64_t invalid_games = 0;
  std::uint64_t uncopied_games = 0;  // Those of them that were to be copied, and could not be.
  std::uint64_t doubtful_games = 0;  // The export format would erase the sign of a slip.
  std::uint64_t doubtful_texts = 0;  // The same, between games.
  std::uint64_t texts_left_out = 0;  // From between games.
  std::uint64_t duplicates = 0;
  std::uint64_t kept_duplicates = 0;  // That say more than the earlier copies.

  void add(const FormatCounts& more);
};

struct Rewritten : PatchedText {
  std::vector<std::string> troubles{};  // What could not be rewritten, though it should have been.
  std::uint64_t fixes = 0;
  FormatCounts counts{};

  std::size_t weight() const { return text.size(); }
  void clear();
};

/// Applies the fixes up to `boldest`.
class FixTask : public pipeline::TaskDefaults {
 public:
  using Product = Rewritten;

  explicit FixTask(findings::Safety boldest) : boldest_(boldest) {}

  void begin_part(const pipeline::Part& part);
  void take_fault(const findings::Fault& fault) { fixer_->take(fault); }
  void take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Rewritten>& context);
  void end_part(Rewritten& product);
  static void take_skipped(std::string_view text, Rewritten& product) { product.text += text; }

 private:
  findings::Safety boldest_;
  std::optional<rewrite::Fixer> fixer_;
  // A snippet is written once all of it is mended, for a cell may then need quotes.
  const embedded::Lifted* snippet_ = nullptr;
  text::Edits snippet_edits_;
  std::uint64_t snippet_fixes_ = 0;
};

struct FormatPlan {
  std::optional<Join> output{};  // Nothing if each file keeps its own games.
  bool drops_invalid = false;
  bool drops_duplicates = false;
  bool is_excerpt = false;  // Games are chosen, so what stood between them would stand between others, and is left out.
  writer::Stripped stripped{};
  bool has_unsafe_fixes = false;
};

/// Lays out each valid game in the export format.
class FormatTask : public pipeline::TaskDefaults {
 public:
  using Product = Rewritten;

  explicit FormatTask(FormatPlan plan) : plan_(plan) {}

  bool needs_comparisons() const { return plan_.drops_duplicates; }
  pipeline::DigestOfNotes digest_of_notes() const;
  void begin_part(const pipeline::Part& part);
  void take_fault(const findings::Fault& fault);
  void take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Rewritten>& context);
  void take_skipped(std::string_view text, Rewritten& product) const {
    if (!plan_.drops_invalid && !is_excerpt_ && (!plan_.output || plan_.stripped.empty())) product.text += text;
  }

 private:
  void write_section(const lint::JudgedGame& game, const pipeline::TaskContext<Rewritten>& context);
  void write_position(const lint::JudgedGame& position, const pipeline::TaskContext<Rewritten>& context);

  FormatPlan plan_;
  const pipeline::Part* part_ = nullptr;
  bool is_excerpt_ = false;   // The games of a host always are one.
  bool moves_games_ = false;  // They may get other neighbours.
  bool is_duplicate_ = false;
  std::optional<rewrite::Formatter> formatter_;
};

}  // namespace pgnlint::jobs
