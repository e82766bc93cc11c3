#pragma once

// The PGN standard, section 16.1: Forsyth-Edwards Notation. That a rank has eight squares is counted, not parsed.

#include "standard/san.hpp"

namespace pgnlint::standard {

// clang-format off
// 16.1.3.1: Piece placement data
struct fen_piece                : one<'P', 'N', 'B', 'R', 'Q', 'K', 'p', 'n', 'b', 'r', 'q', 'k'> {};
struct empty_squares            : seq<range<'1', '8'>, not_at<digit>> {};
struct rank_data                : plus<sor<fen_piece, empty_squares>> {};
struct piece_placement_data     : seq<rank_data, rep<7, one<'/'>, rank_data>> {};

// 16.1.3.2: Active color
struct active_color             : one<'w', 'b'> {};

// 16.1.3.3: Castling availability
struct castling_availability    : sor<one<'-'>, seq<at<one<'K', 'Q', 'k', 'q'>>,
                                                    opt<one<'K'>>, opt<one<'Q'>>, opt<one<'k'>>, opt<one<'q'>>>> {};

// 16.1.3.4: En passant target square
struct en_passant_target_square : sor<one<'-'>, seq<file, one<'3', '6'>>> {};

// 16.1.3.5 and 16.1.3.6: Halfmove clock and fullmove number
struct halfmove_clock           : plus<digit> {};
struct fullmove_number          : positive_integer {};

// 16.1.3: Data fields. EPD shares the first four.
struct position_fields          : seq<piece_placement_data, one<' '>, active_color, one<' '>, castling_availability,
                                      one<' '>, en_passant_target_square> {};
struct fen_record               : seq<position_fields, one<' '>, halfmove_clock, one<' '>, fullmove_number> {};
// clang-format on

}  // namespace pgnlint::standard
