#pragma once

#include "rewrite/formatter.hpp"
#include "stream/lint_job.hpp"

namespace pgnlint::stream {

/// A batch's text, with some of its sections replaced.
struct Rewritten {
  /// Bytes of `text` that stand for other bytes of the input.
  struct Change {
    std::size_t offset;
    std::size_t length;
    std::string_view original;  // In the batch.
  };

  text::Buffer text{};
  std::vector<Change> changes{};
  std::vector<std::string> troubles{};  // What could not be rewritten, though it should have been.
  std::uint64_t fixes = 0;
  std::uint64_t invalid_games = 0;   // That could not be formatted.
  std::uint64_t unended_games = 0;   // Those of them that an excerpt drops.
  std::uint64_t doubtful_games = 0;  // That were formatted, and so lost the sign of a slip.
  bool leaves_text_out = false;      // From between games.

  void replace(std::string_view original, std::string_view replacement);
  std::size_t weight() const { return text.size(); }
  void clear();
};

/// Applies the fixes up to `boldest`.
class FixTask {
 public:
  using Product = Rewritten;

  explicit FixTask(findings::Safety boldest) : boldest_(boldest) {}

  static bool needs_numbers() { return false; }
  void begin_batch(const Document& document) { fixer_.emplace(document.settings, boldest_); }
  void take_fault(const findings::Fault& fault) { fixer_->take(fault); }
  void take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place);
  static void take_skipped(std::string_view text, Rewritten& product) { product.text += text; }

 private:
  findings::Safety boldest_;
  std::optional<rewrite::Fixer> fixer_;
};

struct FormatPlan {
  bool drops_invalid = false;
  bool is_excerpt = false;  // Games are chosen, so what stood between them would stand between others, and is left out.
  rewrite::Parts stripped{};
};

/// Lays out each valid game in the export format.
class FormatTask {
 public:
  using Product = Rewritten;

  explicit FormatTask(FormatPlan plan) : plan_(plan) {}

  static bool needs_numbers() { return false; }
  void begin_batch(const Document& document) { formatter_.emplace(document.settings, plan_.stripped); }
  void take_fault(const findings::Fault& fault) {
    is_doubtful_ = is_doubtful_ || (!fault.edits.empty() && fault.safety == findings::Safety::unsafe);
  }
  void take_section(const lint::JudgedGame& game, const Workplace<Rewritten>& place);
  void take_skipped(std::string_view text, Rewritten& product) const {
    if (!plan_.drops_invalid && !plan_.is_excerpt) product.text += text;
  }

 private:
  FormatPlan plan_;
  bool is_doubtful_ = false;
  std::optional<rewrite::Formatter> formatter_;
};

}  // namespace pgnlint::stream
