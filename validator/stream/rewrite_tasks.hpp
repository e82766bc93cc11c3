#pragma once

#include "rewrite/formatter.hpp"
#include "stream/lint_job.hpp"
#include "stream/patched_text.hpp"

namespace pgnlint::stream {

/// The duplicates that `fmt` has dropped, and those of them that said more than the game that stays may.
struct DroppedCopies {
  std::uint64_t games = 0;
  std::uint64_t annotated = 0;
  std::uint64_t with_other_result = 0;

  void add(const DroppedCopies& more) {
    games += more.games;
    annotated += more.annotated;
    with_other_result += more.with_other_result;
  }
};

struct Rewritten : PatchedText {
  std::vector<std::string> troubles{};  // What could not be rewritten, though it should have been.
  std::uint64_t fixes = 0;
  std::uint64_t invalid_games = 0;   // That could not be formatted.
  std::uint64_t unended_games = 0;   // Those of them that an excerpt drops.
  std::uint64_t doubtful_games = 0;  // That were formatted, and so lost the sign of a slip.
  DroppedCopies duplicates{};
  bool leaves_text_out = false;  // From between games.

  std::size_t weight() const { return text.size(); }
  void clear();
};

/// Applies the fixes up to `boldest`.
class FixTask : public TaskDefaults {
 public:
  using Product = Rewritten;

  explicit FixTask(findings::Safety boldest) : boldest_(boldest) {}

  void begin_part(const Part& part);
  void take_fault(const findings::Fault& fault) { fixer_->take(fault); }
  void take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place);
  void end_part(Rewritten& product);
  static void take_skipped(std::string_view text, Rewritten& product) { product.text += text; }

 private:
  findings::Safety boldest_;
  std::optional<rewrite::Fixer> fixer_;
  // A piece is written once all of it is mended, for a cell may then need quotes.
  const embedded::Lifted* piece_ = nullptr;
  std::vector<embedded::TextEdit> piece_edits_;
  std::uint64_t piece_fixes_ = 0;
};

struct FormatPlan {
  bool drops_invalid = false;
  bool is_excerpt = false;  // Games are chosen, so what stood between them would stand between others, and is left out.
  rewrite::Parts stripped{};
  bool drops_duplicates = false;
};

/// Lays out each valid game in the export format.
class FormatTask : public TaskDefaults {
 public:
  using Product = Rewritten;

  explicit FormatTask(FormatPlan plan) : plan_(plan) {}

  bool needs_comparisons() const { return plan_.drops_duplicates; }
  void begin_part(const Part& part);
  void take_fault(const findings::Fault& fault);
  void take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place);
  void take_skipped(std::string_view text, Rewritten& product) const {
    if (!plan_.drops_invalid && !is_excerpt_) product.text += text;
  }

 private:
  void write_game(const lint::JudgedGame& game, bool is_doubtful, const Workplace<Rewritten>& place);
  void write_position(const lint::JudgedGame& position, const Workplace<Rewritten>& place);

  FormatPlan plan_;
  const Part* part_ = nullptr;
  bool is_excerpt_ = false;  // The games of a host always are one.
  bool is_doubtful_ = false;
  bool is_duplicate_ = false;
  bool has_other_result_ = false;
  std::optional<rewrite::Formatter> formatter_;
};

}  // namespace pgnlint::stream
