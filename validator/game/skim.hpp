#pragma once

#include "game/game.hpp"

namespace pgnlint::game {

struct SkimmedLine {
  chess::Position& position;
  chess::Position* before;  // If not null, gets the position before the last move.
  std::uint32_t& plies;
  std::size_t depth;
};

/// The hot loop of standard chess: plays sound moves, passes right numbers and plain comments, and returns the index
/// of the first token that is anything else.
std::size_t skim_sound_tokens(Game& game, const SkimmedLine& line, std::size_t first, bool plain_instructions);

/// Whether `skim_sound_tokens` may be used on the game at all.
bool can_skim(const Game& game);

}  // namespace pgnlint::game
