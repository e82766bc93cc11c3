#pragma once

// FEN and EPD (PGN standard, sections 16.1 and 16.2), with the fields that the variants add.

#include "standard/san.hpp"

namespace pgnlint::grammar::productions {

// clang-format off
struct field_gap       : plus<sor<blank, odd_blank>> {};
struct field           : plus<not_at<field_gap>, any_character> {};

struct fen_letter      : one<'P', 'N', 'B', 'R', 'Q', 'K', 'p', 'n', 'b', 'r', 'q', 'k'> {};
struct placed_piece    : seq<fen_letter, opt<one<'~'>>> {};
struct empty_squares   : range<'1', '9'> {};
struct fen_rank        : star<sor<placed_piece, empty_squares>> {};
struct pocket_pieces   : rep_max<64, not_at<one<'K', 'k'>>, fen_letter> {};
struct pocket          : sor<seq<one<'['>, sor<one<'-'>, pocket_pieces>, one<']'>>, seq<one<'/'>, pocket_pieces>> {};

struct active_color    : one<'w', 'b', 'W', 'B'> {};
struct castling_rights : sor<dash, rep_min_max<1, 4, ranges<'A', 'H', 'a', 'h', 'K', 'K', 'Q', 'Q', 'k', 'k', 'q'>>> {};
struct counter         : rep_min_max<1, 8, digit> {};
struct check_count     : range<'0', '3'> {};
struct checks_left     : seq<check_count, one<'+'>, check_count> {};
struct checks_given    : seq<one<'+'>, check_count, one<'+'>, check_count> {};

struct epd_field       : plus<not_at<field_gap>, not_at<one<';'>>, any_character> {};
struct epd_position    : seq<epd_field, rep_opt<3, field_gap, epd_field>, rep_opt<3, field_gap, at<ranges<'0', '9', '+', '+', '-'>>, epd_field>> {};
struct opcode          : seq<letter, star<sor<alphanumeric, one<'_'>>>, at<sor<field_gap, one<';'>, eof>>> {};
struct operand         : sor<seq<one<'"'>, until<one<'"'>>>, seq<not_at<one<'"'>>, epd_field>> {};
struct no_semicolon    : eof {};
struct operation       : seq<opcode, star<field_gap, operand>, opt<field_gap>, sor<one<';'>, no_semicolon>> {};
struct unreadable_rest : plus<any> {};
struct position_line   : seq<opt<field_gap>, opt<epd_position>, star<sor<field_gap, one<';'>, operation>>, opt<unreadable_rest>> {};
// clang-format on

}  // namespace pgnlint::grammar::productions
