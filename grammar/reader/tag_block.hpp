#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/tag.hpp"

namespace pgnlint::reader {

/// No real game has more, and the limit keeps the time linear.
inline constexpr std::size_t most_compared_tags = 256;

/// The same before and after the name is mended, so that a fix cannot move a game's end.
std::string comparable_name(const Tag& tag, std::string_view text);

/// Whether `rest` starts with the `Event` tag of a new game, though the game of the `earlier` tags has no moves yet.
/// That is so if the tags from there on repeat a name after an empty line, or repeat `Event` but not all the
/// earlier ones.
bool opens_next_game(std::span<const Tag> earlier, std::string_view text, std::string_view rest, bool after_empty_line);

}  // namespace pgnlint::reader
