#pragma once

#include <optional>

#include "stream/source.hpp"

namespace pgnlint::stream {

enum class Compression : unsigned char { zstd, gzip, bzip2, xz, raw_deflate };

/// By the first bytes.
std::optional<Compression> compression_of(std::string_view head);

/// Reads all the streams or frames that follow each other, and fails on data that is cut or corrupt.
std::unique_ptr<Source> decompress(std::unique_ptr<Source> source, Compression compression);

}  // namespace pgnlint::stream
