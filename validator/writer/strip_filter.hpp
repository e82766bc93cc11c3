#pragma once

#include <array>

#include "game/events.hpp"

namespace pgnlint::writer {

/// What `--strip` can drop.
enum class Strippable : std::uint8_t { comments, variations, nags, commands };
inline constexpr std::array<std::string_view, 4> strippable_names{"comments", "variations", "nags", "commands"};
using Stripped = Flags<Strippable>;

/// Passes a game's events on, without these parts.
game::EventSink stripping(Stripped parts, game::EventSink sink);

}  // namespace pgnlint::writer
