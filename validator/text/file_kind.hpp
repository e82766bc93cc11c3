#pragma once

#include <optional>
#include <string_view>

namespace pgnlint::text {

/// How many bytes of a file's start are needed to tell its kind and encoding.
inline constexpr std::size_t head_bytes = 4096;

enum class WideEncoding : unsigned char { utf16le, utf16be, utf32le, utf32be };

/// As iconv names it.
std::string_view name_of(WideEncoding encoding);
/// By the byte order mark, or by where the zero bytes are.
std::optional<WideEncoding> wide_encoding_of(std::string_view head);

/// What the file seems to be, such as "a PDF document", if it is surely no chess text.
std::optional<std::string_view> foreign_kind_of(std::string_view head, std::string_view name);

/// Whether games may stand in a file of that kind as plain text.
bool is_markup(std::string_view kind);

bool has_extension(std::string_view name, std::string_view extension);
/// `games.pgn` for `games.pgn.zst`.
std::string_view without_compression(std::string_view name);

}  // namespace pgnlint::text
