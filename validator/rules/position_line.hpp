#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "lint/settings.hpp"

namespace pgnlint::lint {

RuleList position_line_rules();

/// False for an empty line or a remark.
bool holds_position(std::string_view line);

/// Judges a line of a `.fen` or `.epd` file as a game without moves.
void check_position_line(Game& game, const Settings& settings, Reporter& reporter);

}  // namespace pgnlint::lint
