#pragma once

#include "findings/reporter.hpp"
#include "reader/read_fen.hpp"

namespace pgnlint::lint {

RuleList fen_rules();

enum class FenKind : std::uint8_t { tag, alone, epd };

struct FenSite {
  const reader::FenRecord& record;
  Span span;
  std::string_view section;
  const chess::Rules& rules;
  bool is_chess960;
  FenKind kind;

  Span in_section(Span field) const { return field.shifted(span.offset); }
};

/// Whether the castling rights are written as files, or go with a shuffled start. Where a variant is named, only if
/// standard castling cannot have those rights.
bool implies_chess960(const reader::FenRecord& record, bool variant_is_named);

/// The position, if it can be played from.
std::optional<chess::Position> check_fen(const FenSite& site, Reporter& reporter);

}  // namespace pgnlint::lint
