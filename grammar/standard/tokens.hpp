#pragma once

// The PGN standard of 1994, sections 4 to 7: characters, commentary, the escape mechanism and tokens.
// Its limits on length and its ban on control characters in strings and comments are left out: reading needs neither.

#include "base/peg.hpp"

namespace pgnlint::standard {

using namespace peg;

// clang-format off
// 4.1: Character codes
struct newline                  : sor<string<'\r', '\n'>, one<'\n', '\r'>> {};
struct white_space              : one<' ', '\t', '\v', '\n', '\r'> {};
struct rest_of_line             : opt<run_before<'\n', '\r'>> {};
struct letter                   : ranges<'A', 'Z', 'a', 'z'> {};

// 5: Commentary
struct rest_of_line_comment     : seq<one<';'>, rest_of_line> {};
struct brace_comment            : seq<one<'{'>, opt<run_before<'}'>>, one<'}'>> {};

// 6: Escape mechanism. It counts only in the first column: at the start of the text, or after a newline.
struct escape_line              : seq<one<'%'>, rest_of_line> {};

// 7: Tokens
struct separator                : sor<seq<newline, escape_line>, white_space, rest_of_line_comment, brace_comment> {};
struct string_escape            : seq<one<'\\'>, one<'"', '\\'>> {};
struct string_text              : opt<run_before<'"', '\\', '\n', '\r'>> {};
struct string_data              : seq<string_text, star<string_escape, string_text>> {};
struct string_token             : seq<one<'"'>, string_data, one<'"'>> {};
struct period                   : one<'.'> {};
struct asterisk                 : one<'*'> {};
struct left_bracket             : one<'['> {};
struct right_bracket            : one<']'> {};
struct left_parenthesis         : one<'('> {};
struct right_parenthesis        : one<')'> {};
struct numeric_annotation_glyph : seq<one<'$'>, plus<digit>> {};
// Section 7 lacks the `/`, but 8.2.6 calls `1/2-1/2` a symbol.
struct symbol_continuation      : sor<letter, digit, one<'_', '+', '#', '=', ':', '-', '/'>> {};
struct symbol_end               : not_at<symbol_continuation> {};
struct positive_integer         : seq<star<one<'0'>>, plus<digit>, symbol_end> {};
// clang-format on

}  // namespace pgnlint::standard
