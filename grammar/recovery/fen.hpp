#pragma once

// FEN and EPD as people write them, and the fields that the variants add.

#include "recovery/characters.hpp"
#include "standard/epd.hpp"
#include "standard/fen.hpp"

namespace pgnlint::recovery {

// clang-format off
struct field_gap         : plus<sor<blank, odd_blank>> {};
struct field             : plus<not_at<field_gap>, any_character> {};

// Misspellings, and values that the board will deny.
struct loose_empty_run   : range<'1', '9'> {};
struct capital_color     : one<'W', 'B'> {};
struct typeset_dash      : seq<not_at<one<'-'>>, dash> {};
struct castling_letters  : rep_min_max<1, 4, ranges<'A', 'H', 'a', 'h', 'K', 'K', 'Q', 'Q', 'k', 'k', 'q'>> {};
struct any_target_square : standard::square {};

// Crazyhouse and Three-check.
struct placed_piece      : seq<standard::fen_piece, opt<one<'~'>>> {};
struct loose_rank        : star<sor<placed_piece, loose_empty_run>> {};
struct pocket_pieces     : rep_max<64, not_at<one<'K', 'k'>>, standard::fen_piece> {};
struct pocket            : sor<seq<one<'['>, sor<one<'-'>, pocket_pieces>, one<']'>>, seq<one<'/'>, pocket_pieces>> {};
struct check_count       : range<'0', '3'> {};
struct checks_left       : seq<check_count, one<'+'>, check_count> {};
struct checks_given      : seq<one<'+'>, check_count, one<'+'>, check_count> {};

// An EPD line may have any spacing, and a FEN's counters before its operations.
struct epd_field         : plus<not_at<field_gap>, not_at<one<';'>>, any_character> {};
struct epd_position      : seq<epd_field, rep_opt<3, field_gap, epd_field>,
                               rep_opt<3, field_gap, at<ranges<'0', '9', '+', '+', '-'>>, epd_field>> {};
struct long_opcode       : seq<letter, name_characters> {};
struct opcode            : seq<sor<standard::opcode, long_opcode>, at<sor<field_gap, one<';'>, eof>>> {};
struct operand           : sor<standard::string_operand, seq<not_at<one<'"'>>, epd_field>> {};
struct no_semicolon      : eof {};
struct operation         : seq<opcode, star<field_gap, operand>, opt<field_gap>, sor<one<';'>, no_semicolon>> {};
struct unreadable_rest   : plus<any> {};
struct position_line     : seq<opt<field_gap>, opt<epd_position>, star<sor<field_gap, one<';'>, operation>>, opt<unreadable_rest>> {};
// clang-format on

}  // namespace pgnlint::recovery
