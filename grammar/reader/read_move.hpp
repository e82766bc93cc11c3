#pragma once

#include <optional>
#include <string_view>

#include "base/san.hpp"

namespace pgnlint::reader {

/// Nothing unless the whole text is one move, in any spelling that is read.
std::optional<WrittenMove> read_move(std::string_view text, const Language& language);

}  // namespace pgnlint::reader
