#pragma once

#include <array>

#include "game/events.hpp"

namespace pgnlint::writer {

/// What `--strip` can drop.
enum class Part : std::uint8_t { comments, variations, nags, commands };
inline constexpr std::array<std::string_view, 4> part_names{"comments", "variations", "nags", "commands"};
using Parts = Flags<Part>;

/// Passes a game's events on, without these parts.
game::EventSink stripping(Parts parts, game::EventSink sink);

}  // namespace pgnlint::writer
