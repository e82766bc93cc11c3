#pragma once

#include <map>
#include <optional>
#include <string>

#include "rewrite/play.hpp"

namespace pgnlint::rewrite {

struct FixedText {
  std::string text;
  std::uint64_t fixes = 0;
};

/// Applies fixes to one section at a time.
class Fixer {
 public:
  /// Takes the fixes up to `boldest`.
  Fixer(lint::Settings settings, findings::Safety boldest);

  /// Feed it the faults of the section as it stands, and then call `finish`.
  void take(const findings::Fault& fault) { take(fault, 0); }

  /// Applies the fixes, and then those that the new text calls for. Each new text is replayed, and is kept only if
  /// it has the same play as `game`. Nothing if no fix could be applied.
  std::optional<FixedText> finish(const lint::JudgedGame& game);

 private:
  void take(const findings::Fault& fault, std::uint32_t section_offset);
  std::string apply(std::string_view text);
  /// Takes the new text's faults too.
  bool keeps_play(const std::string& edited, const reader::Section& section, const Play& original);

  lint::Settings settings_;
  findings::Safety boldest_;
  lint::Linter linter_;
  std::map<std::uint32_t, findings::Replacement> edits_;  // By offset.
  std::uint64_t fixes_ = 0;
};

}  // namespace pgnlint::rewrite
