#pragma once

#include <string>

#include "lint/linter.hpp"

namespace pgnlint::rewrite {

/// A new text for a section, between that section's neighbours. Alone it could read otherwise than in its file.
class StandIn {
 public:
  StandIn(const reader::Section& section, std::string_view text)
      : whole_(std::string(1, section.preceding).append(text).append(section.following)), text_bytes_(text.size()) {}

  /// Lints the new text. False if its last section runs on into what follows: even a comma can be all that parts two
  /// games.
  bool lint(lint::Linter& linter, const lint::Settings& settings, const lint::Listener& listener) const;

  /// Where a section that it has linted starts in the new text.
  static std::uint32_t offset_of(const lint::JudgedGame& game) { return static_cast<std::uint32_t>(game.offset - 1); }

 private:
  std::string whole_;
  std::size_t text_bytes_;
};

}  // namespace pgnlint::rewrite
