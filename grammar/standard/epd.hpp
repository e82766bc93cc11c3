#pragma once

// The PGN standard, section 16.2: Extended Position Description.

#include "standard/fen.hpp"

namespace pgnlint::standard {

// clang-format off
// 16.2.4.1: General format of an operation
struct opcode         : seq<letter, rep_max<14, sor<letter, digit, one<'_'>>>> {};
struct string_operand : seq<one<'"'>, until<one<'"'>>> {};
struct word_operand   : seq<not_at<one<'"'>>, plus<not_at<one<';'>>, range<'!', '~'>>> {};
struct operand        : sor<string_operand, word_operand> {};
struct operation      : seq<opcode, star<one<' '>, operand>, one<';'>> {};

// 16.2.3: Data fields
struct epd_record     : seq<position_fields, star<one<' '>, operation>> {};
// clang-format on

}  // namespace pgnlint::standard
