#pragma once

#include <string>
#include <string_view>

#include "reader/format.hpp"

namespace pgnlint::tests {

/// Whether the standard's grammar alone accepts the text, or for FEN and EPD the one line.
bool is_standard(std::string_view text, reader::Format format);

/// For a text that the standard accepts: how the tolerant reader departs from the standard's reading, or nothing.
/// The exceptions of docs/input.md may depart from it, if they give a finding.
std::string departure_from_standard(std::string_view text, reader::Format format);

}  // namespace pgnlint::tests
