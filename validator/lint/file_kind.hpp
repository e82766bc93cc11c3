#pragma once

#include <optional>
#include <string_view>

#include "lint/settings.hpp"

namespace pgnlint::lint {

/// What a file seems to be, such as "a PDF document", if it holds no chess. `start` is all of it if `is_whole`.
std::optional<std::string_view> foreign_kind_of(std::string_view start, std::string_view name, const Settings& settings,
                                                bool is_whole);

}  // namespace pgnlint::lint
