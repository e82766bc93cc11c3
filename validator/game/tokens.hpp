#pragma once

#include <optional>
#include <span>

#include "reader/section.hpp"

// What a section's tokens show without any position.
namespace pgnlint::game {

/// The value of a move number's token.
inline std::int64_t number_in(const reader::Section& section, const Token& number) {
  constexpr std::size_t most_digits = 18;
  return static_cast<std::int64_t>(move_number_value(section.text_of(number).substr(0, most_digits)));
}

/// Whether a brace comment may start with `pgnlint:`. The test is cheap enough for the hot loop.
inline bool may_address_pgnlint(const char* comment) {
  return comment[1] == 'p' || (comment[1] == ' ' && comment[2] == 'p');
}

/// Whether the file ends in this token, and it may be the start of a move or a result.
bool is_cut(const reader::Section& section, const Token& token);

/// Whether a number is a move in the ICCF's notation, as the second of `1. 5254` is.
bool is_numeric_move(const reader::Section& section, std::size_t token);

/// Whether a text that cannot be read is more like a remark without its braces than like a mistyped move.
bool may_be_remark(std::string_view text);

/// Whether a token touches the move before it.
bool ends_move(const reader::Section& section, std::size_t token);

/// From the main line or the tokens' end, it steps back over whole variations.
std::optional<std::size_t> main_line_token_before(const reader::Section& section, std::size_t token);

/// Whether a token is only question marks, and touches no move.
bool is_lone_question(const reader::Section& section, std::size_t token);

/// Whether such marks follow a move number, where a scoresheet has them for a move that nobody could read.
bool stands_for_move(const reader::Section& section, std::size_t token);

/// Whether a symbol such as `+/-` or `=` is all the play of its game, where it may be a result and no evaluation.
bool may_be_forfeit(const reader::Section& section, std::size_t token);

/// Whether question marks stand for both moves of that number, as the first `??` of `4. ?? ?? 5. O-O` does.
bool starts_unread_pair(const reader::Section& section, std::size_t token);

/// The index of the next word with a `}` that closes no comment, or else of the next comment, of the end of this
/// variation, or the tokens' count.
std::size_t next_brace(const reader::Section& section, std::size_t from, bool is_in_variation);

/// The index of the outermost `(` that is never closed.
std::optional<std::size_t> first_unclosed_variation(const reader::Section& section);

/// The tokens from this `(` to its `)`, if there is no move between them.
std::span<const Token> empty_variation_at(const reader::Section& section, std::size_t opener);

}  // namespace pgnlint::game
