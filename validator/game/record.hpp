#pragma once

#include "game/game.hpp"
#include "game/options.hpp"

namespace pgnlint::game {

// These two, in this order, fill the record from its section, in place of what it held. It keeps its buffers, so a
// sound game allocates nothing.
void record_tags(Game& game);
void record_play(Game& game, const ReplayOptions& options);

}  // namespace pgnlint::game
