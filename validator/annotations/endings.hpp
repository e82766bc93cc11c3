#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/basics.hpp"

// The words in which programs and servers say how a game has ended on the board.
namespace pgnlint::annotations {

struct StatedEnding {
  enum class Kind : std::uint8_t {
    mate,
    stalemate,
    repetition,
    fifty_moves,
    dead_material,        // Neither side can mate.
    little_material,      // The same, or neither can force it.
    material_of_one_side  // When the other's time has run out.
  };

  Kind kind = Kind::mate;
  std::optional<Color> winner{};
  bool may_be_claimed = false;  // By a player, who only writes down the last move.
  std::string_view words{};     // In the text that was read.
};

/// For the value of `Termination` or `TerminationDetails`.
std::optional<StatedEnding> ending_in_tag(std::string_view value);

/// Only if the words are all that it says, but for a result, commands or an engine's figures. So prose states none.
std::optional<StatedEnding> ending_in_comment(std::string_view comment);

}  // namespace pgnlint::annotations
