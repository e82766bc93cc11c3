#pragma once

#include <optional>
#include <string_view>

// Tells an archive by its first bytes.
namespace pgnlint::input {

enum class Compression : unsigned char { zstd, gzip, bzip2, xz, raw_deflate };

inline constexpr std::string_view zip_member_mark = "PK\3\4";

std::optional<Compression> compression_of(std::string_view head);
bool is_zip(std::string_view head);

}  // namespace pgnlint::input
