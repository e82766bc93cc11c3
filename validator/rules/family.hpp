#pragma once

// What every family of rules works with: it reads a game's record, and tells the reporter in words.

#include "findings/reporter.hpp"
#include "game/move_site.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::rules {

using findings::Fault, findings::Reporter, findings::Rule, findings::RuleList, findings::Safety;
using game::Game, game::MoveSite, game::Ply, game::Reading, game::TagName;
using text::backticked, text::phrase, text::TextEdit;

/// Adds a fault of the move or number at `site`.
inline Fault& report_at(const MoveSite& site, Reporter& reporter, const Rule& rule, std::string message) {
  return reporter.add(rule, site.span, std::move(message)).before_move(site.rules(), site.position);
}

}  // namespace pgnlint::rules
