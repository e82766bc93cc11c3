#pragma once

#include "game/move_site.hpp"

// A comment that has lost its `}` runs on to that of the next comment, and the standard finds no fault in that.
namespace pgnlint::game {

/// The movetext that the comment at this site seems to have swallowed: what stands right before a `{` inside it, if one
/// of those moves could be played here.
std::optional<Span> swallowed_moves(const MoveSite& comment);

/// The `Event` tag of a game that the comment seems to have run into: it follows a result, and its game does not end
/// inside the comment, as a quoted one would.
std::optional<Span> swallowed_game_start(const reader::Section& section, Span comment);

/// The next move with its number, if it starts the `;` comment that ends a game without a result.
std::optional<Span> moves_behind_semicolon(const Game& game, const Token& last);

}  // namespace pgnlint::game
