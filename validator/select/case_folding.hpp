#pragma once

#include <string>
#include <string_view>

namespace pgnlint::select {

/// Equal for texts that differ only in letter case, or in how their accents are composed.
std::string case_folded(std::string_view utf8);

}  // namespace pgnlint::select
