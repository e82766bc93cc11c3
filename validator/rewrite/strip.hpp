#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/basics.hpp"

namespace pgnlint::rewrite {

/// What `fmt --strip` can drop.
enum class Part : std::uint8_t { comments, variations, nags, commands };
inline constexpr std::array<std::string_view, 4> part_names{"comments", "variations", "nags", "commands"};
using Parts = Flags<Part>;

/// A comment's text without each `[%…]`.
std::string without_commands(std::string_view comment);

}  // namespace pgnlint::rewrite
