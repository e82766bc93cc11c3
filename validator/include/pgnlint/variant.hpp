#pragma once

#include <cstdint>

namespace pgnlint {

enum class Variant : std::uint8_t {
  standard,
  chess960,
  crazyhouse,
  antichess,
  atomic,
  horde,
  king_of_the_hill,
  racing_kings,
  three_check,
};

}  // namespace pgnlint
