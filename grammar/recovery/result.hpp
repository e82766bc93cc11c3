#pragma once

// Results as people write them, and forfeits.

#include "recovery/characters.hpp"
#include "standard/pgn.hpp"

namespace pgnlint::recovery {

// clang-format off
struct standard_result   : sor<standard::score, standard::asterisk> {};

struct one_half          : string<'1', '/', '2'> {};
struct score_separator   : seq<opt<sor<space, wide_space>>, sor<rep_min_max<1, 2, dash>, one<':'>>, opt<sor<space, wide_space>>> {};
struct nought            : one<'0', 'O', 'o'> {};
struct half_point        : sor<one_half, character<U'½'>, seq<one<'0'>, one<'.', ','>, one<'5'>>, seq<one<'1'>, character<U'⁄'>, one<'2'>>> {};
struct white_scores      : seq<one<'1'>, score_separator, nought> {};
struct black_scores      : seq<nought, score_separator, one<'1'>> {};
struct point_shared      : sor<seq<half_point, score_separator, half_point>, seq<one_half, not_at<dash>>, character<U'½'>,
                               seq<one<'='>, score_separator, one<'='>>> {};

// `1-0 ff` and `1F-0F` can mean nothing else.
struct forfeit_letter    : one<'f', 'F'> {};
struct forfeit_letters   : sor<seq<opt<space>, rep<2, forfeit_letter>>, forfeit_letter> {};
template <char White, char Black>
struct lettered_forfeit  : seq<one<White>, opt<forfeit_letter>, score_separator, one<Black>, forfeit_letters> {};
// These are also glyphs, or castling.
struct sign_separator    : opt<one<'/', ':'>> {};
struct white_by_forfeit  : sor<lettered_forfeit<'1', '0'>, seq<one<'+'>, sign_separator, dash, opt<dash>>> {};
struct black_by_forfeit  : sor<lettered_forfeit<'0', '1'>, seq<dash, opt<dash>, sign_separator, one<'+'>>> {};
struct double_forfeit    : sor<lettered_forfeit<'0', '0'>, seq<one<'0'>, score_separator, one<'0'>>, seq<dash, one<'/', ':'>, dash>> {};
struct forfeit           : sor<white_by_forfeit, black_by_forfeit, double_forfeit> {};
// Half a point for one side and none for the other (Laws of Chess 10.2).
struct uneven_score      : sor<seq<half_point, score_separator, one<'0'>, not_at<one<'.', ','>, one<'5'>>>,
                               seq<one<'0'>, score_separator, half_point>> {};
struct certain_result    : sor<uneven_score, lettered_forfeit<'1', '0'>, lettered_forfeit<'0', '1'>, lettered_forfeit<'0', '0'>,
                               white_scores, black_scores, point_shared> {};
// clang-format on

}  // namespace pgnlint::recovery
