#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"

namespace pgnlint::reader {

/// Nothing unless the whole text is a result, in any spelling that is read.
std::optional<WrittenResult> read_result(std::string_view text);

}  // namespace pgnlint::reader
