#pragma once

// FEN and EPD as people write them, and the fields that the variants add.

#include "recovery/characters.hpp"
#include "standard/epd.hpp"
#include "standard/fen.hpp"

namespace pgnlint::recovery {

// clang-format off
struct field_gap         : plus<sor<blank, odd_blank>> {};
// A FEN that was cut from a web address has no blanks. Three-check has `+` signs of its own.
struct encoded_space     : sor<one<'_'>, string<'%', '2', '0'>> {};
struct rank_separator    : sor<one<'/'>, istring<'%', '2', 'f'>> {};
struct web_address       : seq<opt<field_gap>, sor<string<'h', 't', 't', 'p'>, string<'w', 'w', 'w', '.'>, string<'l', 'i', 'c', 'h'>>> {};
// What a book's or a program's line ends with.
struct record_end        : seq<plus<sor<one<';', '\0'>, field_gap>>, eof> {};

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
struct pocket            : sor<seq<one<'['>, sor<one<'-'>, pocket_pieces>, one<']'>>, seq<rank_separator, pocket_pieces>> {};
struct check_count       : range<'0', '3'> {};
struct checks_left       : seq<check_count, one<'+'>, check_count> {};
struct checks_given      : seq<one<'+'>, check_count, one<'+'>, check_count> {};

// An EPD line may have any spacing, and a FEN's counters before its operations.
struct epd_gap           : plus<sor<field_gap, one<';'>>> {};
struct epd_field         : plus<not_at<field_gap>, not_at<one<';', '\0'>>, any_character> {};
struct score_label       : seq<opt<one<'-', '+'>>, plus<digit>, one<'-', '/', '.'>, digit> {};
struct counter_field     : seq<at<ranges<'0', '9', '+', '+', '-'>>, not_at<score_label>, epd_field> {};
struct epd_position      : seq<epd_field, rep_opt<3, field_gap, epd_field>, rep_opt<2, field_gap, counter_field>,
                               opt<field_gap, sor<checks_given, seq<at<plus<digit>, sor<epd_gap, eof>>, counter_field>>>> {};
struct long_opcode       : seq<letter, name_characters> {};
struct opcode            : seq<sor<standard::opcode, long_opcode>, at<sor<field_gap, one<';'>, eof>>> {};
struct operand           : sor<standard::string_operand, seq<not_at<one<'"'>>, epd_field>> {};
struct no_semicolon      : eof {};
struct operation         : seq<opcode, star<field_gap, operand>, opt<field_gap>, sor<one<';'>, no_semicolon>> {};
// Data sets put a score or a result after the position, in any form.
struct label_word        : plus<not_at<epd_gap>, any_character> {};
struct label             : seq<not_at<opcode>, label_word, star<field_gap, label_word>> {};
struct unreadable_rest   : plus<any> {};
struct position_line     : seq<opt<field_gap>, opt<epd_position>, star<sor<epd_gap, operation, label>>, opt<unreadable_rest>> {};
// clang-format on

}  // namespace pgnlint::recovery
