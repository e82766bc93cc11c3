#pragma once

// The PGN standard, section 8.2.3: Standard Algebraic Notation.
// Section 17 gives the pieces other letters in other languages, so the letters are a parameter.

#include "standard/tokens.hpp"

namespace pgnlint::standard {

// clang-format off
// 8.2.3.1: Square identification
struct file              : range<'a', 'h'> {};
struct rank              : range<'1', '8'> {};
struct square            : seq<file, rank> {};

// 8.2.3.2: Piece identification
struct piece_letter      : one<'N', 'B', 'R', 'Q', 'K'> {};
struct promotion_letter  : one<'N', 'B', 'R', 'Q'> {};

// 8.2.3.3: Basic SAN move construction
struct target_square     : square {};
struct capture_mark      : one<'x'> {};
struct destination       : seq<opt<capture_mark>, target_square> {};
struct pawn_capture      : seq<file, one<'x'>, square> {};
struct castling          : seq<string<'O', '-', 'O'>, opt<string<'-', 'O'>>> {};
template <typename Letter>
struct promotion         : seq<one<'='>, Letter> {};
template <typename Letter>
struct pawn_move         : seq<sor<target_square, pawn_capture>, opt<promotion<Letter>>> {};

// 8.2.3.4: Disambiguation. The `e2` of `Ne2c3` is no destination, since more follows.
struct origin_file       : file {};
struct origin_rank       : rank {};
struct disambiguation    : sor<seq<origin_file, opt<origin_rank>>, origin_rank> {};
template <typename Letter>
struct moving_piece      : seq<Letter> {};
template <typename Letter>
struct piece_move        : seq<moving_piece<Letter>,
                               sor<seq<destination, not_at<ranges<'a', 'h', 'x'>>>, seq<disambiguation, destination>>> {};

// 8.2.3.5: Check and checkmate indication characters
struct check_mark        : one<'+'> {};
struct checkmate_mark    : one<'#'> {};
struct check_indication  : opt<sor<check_mark, checkmate_mark>> {};

template <typename PieceLetter, typename PromotionLetter>
struct san_with          : seq<sor<piece_move<PieceLetter>, pawn_move<PromotionLetter>, castling>, check_indication> {};
struct san               : san_with<piece_letter, promotion_letter> {};

// 8.2.3.8: SAN move suffix annotations: `!`, `?`, `!!`, `!?`, `?!` and `??`
struct suffix_annotation : rep_min_max<1, 2, one<'!', '?'>> {};
// clang-format on

}  // namespace pgnlint::standard
