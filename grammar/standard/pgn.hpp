#pragma once

// The PGN standard's import format: the formal syntax of section 18, with the parts that section 8 defines.

#include "standard/san.hpp"
#include "standard/tokens.hpp"

namespace pgnlint::standard {

// clang-format off
// 8.1: Tag pair section
struct tag_name               : seq<not_at<one<'_'>>, name_characters> {};
struct tag_value              : string_token {};
template <typename Separator>
struct tag_pair_with          : seq<left_bracket, star<Separator>, tag_name, star<Separator>, tag_value,
                                    star<Separator>, right_bracket> {};
struct tag_pair               : tag_pair_with<separator> {};

// 8.2.2.1: Import format move number indications. Moves count from 1.
struct move_number_indication : seq<positive_integer, star<star<white_space>, period>> {};

// 8.2.3: Movetext SAN
struct san_move               : seq<san, opt<suffix_annotation>, symbol_end> {};

// 8.2.6: Game termination markers
struct score                  : sor<string<'1', '-', '0'>, string<'0', '-', '1'>,
                                    string<'1', '/', '2', '-', '1', '/', '2'>> {};
struct game_termination       : sor<seq<score, symbol_end>, asterisk> {};

// 18: Formal syntax. It leaves out what may stand between tokens, which is `spaced` here.
template <typename Rule>
struct spaced                 : seq<Rule, star<separator>> {};
struct element_sequence;
struct element                : sor<move_number_indication, san_move, numeric_annotation_glyph> {};
struct recursive_variation    : seq<spaced<left_parenthesis>, element_sequence, right_parenthesis> {};
struct element_sequence       : star<spaced<sor<element, recursive_variation>>> {};
struct movetext_section       : seq<element_sequence, spaced<game_termination>> {};
struct tag_section            : star<spaced<tag_pair>> {};
struct pgn_game               : seq<tag_section, movetext_section> {};
struct pgn_database           : seq<spaced<opt<escape_line>>, star<pgn_game>> {};
// clang-format on

}  // namespace pgnlint::standard
