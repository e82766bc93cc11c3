#pragma once

#include <cstdint>

namespace pgnlint::reader {

/// In the last two, each line is a section.
enum class Format : std::uint8_t { pgn, fen, epd };

}  // namespace pgnlint::reader
