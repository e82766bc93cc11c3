#pragma once

#include <map>
#include <optional>
#include <string>

#include "rewrite/new_text.hpp"

namespace pgnlint::rewrite {

/// A rewrite holds the old text, the new one and a record. With more tokens they would not fit in 512 MB.
inline constexpr std::size_t max_rewritten_tokens = 13'000'000;

struct FixedText {
  NewText new_text;
  text::Edits edits{};  // Of the section.
  std::uint64_t fixes = 0;

  std::string_view text() const { return new_text.text(); }
};

/// Applies fixes to one section at a time.
class Fixer {
 public:
  using TextTest = std::function<bool(std::string_view)>;

  /// Takes the fixes up to `boldest`, but none with a text that fails the test, if there is one.
  Fixer(lint::Settings settings, findings::Safety boldest, TextTest may_write = {});

  /// Feed it the faults of the section as it stands, and then call `finish` or `fix`.
  void take(const findings::Fault& fault) { take(fault, 0, 0); }
  bool has_fixes() const { return !edits_.empty() || !edits_of_play_.empty(); }
  /// Instead of applying them.
  void discard();

  /// Applies the fixes, and then those that the new text calls for. Each new text is replayed by `linter`, and is kept
  /// only if it has the section's `own` play, but for a fix that is meant to change that. Nothing if no fix could be
  /// applied.
  std::optional<FixedText> fix(const reader::Section& section, const Play& own, const Lead& lead, lint::Linter& linter);
  /// The same for each section of a text, in order.
  std::optional<FixedText> finish(lint::RecordLoan record);

 private:
  void take(const findings::Fault& fault, std::size_t section_start, std::size_t text_start);
  text::Edits hand_over_edits();
  /// Takes the new text's faults too. Nothing if it runs into the text around it.
  std::optional<Play> play_of(const NewText& edited, lint::Linter& linter);

  lint::Settings settings_;
  findings::Safety boldest_;
  TextTest may_write_;
  Lead lead_;
  std::map<std::uint32_t, text::TextEdit> edits_;  // By offset.
  text::Edits edits_of_play_;  // Of one fix. It gets a round of its own, so that no other changes the play unseen.
  std::uint32_t waiting_end_ = 0;
  std::uint64_t fixes_ = 0;
};

}  // namespace pgnlint::rewrite
