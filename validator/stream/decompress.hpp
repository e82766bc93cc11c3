#pragma once

#include "stream/archive_kind.hpp"
#include "stream/source.hpp"

namespace pgnlint::stream {

/// Reads all the streams or frames that follow each other, and fails on data that is cut or corrupt.
std::unique_ptr<Source> decompress(std::unique_ptr<Source> source, Compression compression);

}  // namespace pgnlint::stream
