#pragma once

#include <span>
#include <string>

#include "collection/match.hpp"
#include "rules/family.hpp"

namespace pgnlint::rules {

using collection::Comparison, collection::Match;

/// A rule that compares games, with the kind of match that it reports.
struct ComparingRule {
  Comparison kind;
  const Rule* rule;
  void (*report)(const Game& game, const Match& match, Reporter& reporter);
};

extern const std::span<const ComparingRule> comparing_in_rounds, comparing_near_copies;

/// "at games.pgn:12"
std::string where(const Match& match);

/// `what` names the earlier game for its related place.
Fault& report_match(const Match& match, Span span, std::string message, std::string_view what, Reporter& reporter);

/// For a copy.
void note_other_result(const Game& game, const Match& match, Fault& fault);

}  // namespace pgnlint::rules
