#pragma once

#include "input/archive_kind.hpp"
#include "input/errand.hpp"
#include "input/source.hpp"

namespace pgnlint::input {

/// Reads all the streams or frames that follow each other, and fails on data that is cut or corrupt.
std::unique_ptr<Source> decompress(std::unique_ptr<Source> source, Compression compression, const Crew* crew = nullptr);

}  // namespace pgnlint::input
