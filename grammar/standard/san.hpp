#pragma once

// Standard Algebraic Notation (PGN standard, section 8.2.3), with the drops of Crazyhouse.

#include "base/language.hpp"
#include "base/peg.hpp"

namespace pgnlint::grammar::productions {

struct piece_letter : scanned<piece_letter> {
  template <typename State>
  static std::size_t length(std::string_view rest, const State& state) {
    return !rest.empty() && state.language().mover(rest.front()) != Role::pawn ? 1 : 0;
  }
};

// clang-format off
struct file           : range<'a', 'h'> {};
struct rank           : range<'1', '8'> {};
struct square         : seq<file, rank> {};
struct target_square  : square {};
struct origin_file    : file {};
struct origin_rank    : rank {};
struct capture_mark   : one<'x'> {};
struct moving_piece   : seq<piece_letter> {};
struct promotion      : seq<one<'='>, piece_letter> {};
struct check_mark     : one<'+'> {};
struct checkmate_mark : one<'#'> {};

struct pawn_capture  : seq<file, one<'x'>, square> {};
struct pawn_move     : seq<sor<target_square, pawn_capture>, opt<promotion>> {};
struct destination   : seq<opt<capture_mark>, target_square> {};
struct origin        : sor<seq<origin_file, opt<origin_rank>>, origin_rank> {};
struct piece_move    : seq<moving_piece, sor<seq<destination, not_at<ranges<'a', 'h', 'x'>>>, seq<origin, destination>>> {};
struct castling      : seq<string<'O', '-', 'O'>, opt<string<'-', 'O'>>> {};
struct drop          : seq<opt<sor<piece_letter, one<'P'>>>, one<'@'>, square> {};
struct san           : seq<sor<piece_move, pawn_move, castling, drop>, opt<sor<check_mark, checkmate_mark>>> {};
// clang-format on

}  // namespace pgnlint::grammar::productions
