#pragma once

// Text around games: titles, captions and mail. The hard part is to tell it from a game that has no tags.

#include "recovery/host_text.hpp"
#include "recovery/movetext.hpp"

namespace pgnlint::recovery {

// clang-format off
// Text is movetext if the standard reads it as far as its second move, or its result. Without tags it starts at move
// 1, and the standard allows only right numbers (8.2.2.1): any other is a date or a heading.
struct final_marker       : seq<standard::game_termination, opt<indent>, sor<at_line_end, one<'{', ';', '['>>> {};
struct token_ahead        : seq<standard_token, star<separator_ahead>> {};
struct no_move            : seq<not_at<final_marker>, not_at<standard::san_move>, token_ahead> {};
struct later_number       : seq<not_at<star<one<'0'>>, one<'1'>, not_at<digit>>, standard::positive_integer> {};
struct row_of_results     : sor<emphasis, seq<rep_min<2, standard::game_termination, gap>, at_line_end>, seq<after_asterisk, standard::asterisk>> {};
struct list_item          : seq<rep_opt<3, standard::element, blanks>, standard::right_parenthesis> {};
struct standard_movetext  : within<brace_window, at<not_at<row_of_results>, not_at<list_item>,
                                rep_opt<64, not_at<later_number>, no_move>, not_at<later_number>,
                                sor<final_marker, seq<token_ahead, rep_opt<64, no_move>, standard_token>>>> {};

// So is a line that starts as movetext does, and has a move in any spelling among its first words.
struct some_move          : seq<not_at<sor<null_move, seq<standard::file, standard::file, word_end>>>, loose_move> {};
struct any_number         : seq<rep_min_max<1, 6, digit>, gap, star<sor<one<'.'>, ellipsis>>, star<sor<blank, odd_blank>>> {};
struct other_word         : seq<plus<not_at<blank>, any>, spaces> {};
struct foreign_move       : seq<sor<rep<4, range<'1', '8'>>, seq<one<'P', 'N', 'K'>, opt<one<'t'>>, one<'-'>, rep_min_max<1, 3, letter>, digit>>, word_end> {};
struct movetext_line      : within<1024, at<sor<
    seq<any_result, gap, sor<at_line_end, one<'{', ';', '['>, string<'1', '.'>>>,
    seq<any_number, star<one_line_comment, blanks>, sor<some_move, null_move>>,
    seq<string<'1', '.'>, gap, foreign_move, gap, foreign_move>,
    seq<plus<digit>, one<'.'>, spaces, other_word, opt<not_at<some_move>, other_word>, opt<any_number>, some_move>,
    seq<some_move, star<one<'!', '?', ','>>, gap, sor<at_line_end, one<'{', '(', '$', ';', '*'>, digit, some_move>>,
    seq<one<'('>, blanks, sor<one<'('>, seq<any_number, some_move>>>>>> {};
struct movetext_start     : sor<standard_movetext, movetext_line> {};

struct stray_line         : sor<seq<forum_markup, at<gap, movetext_line>>,
                                seq<any_character, star<not_at<newline>, not_at<at<one<'['>>, at_tag_pair>, any_character>>> {};
struct stray_text         : seq<stray_line, star<within<4096, blanks>,
                                                 not_at<sor<blank, one<'{', ';', '%', '\x1A'>, odd_blank, tag_start, movetext_line,
                                                            host_text_start>>,
                                                 stray_line>> {};

// It may not end as a result does, since the input is cut for the workers at a result before a tag.
struct event_tag_start    : seq<opt<opening_brackets>, istring<'e', 'v', 'e', 'n', 't'>, not_at<name_character>> {};
struct text_among_tags    : within<1024, seq<not_at<movetext_start>, not_at<unopened_tag>,
                                plus<not_at<one<'0', '1', '2', '*'>, spaces, newline>, not_one<'\n', '\r', '{', ';', '['>>,
                                at<newline, not_at<event_tag_start>, tag_start>>> {};

// The title of the next game, below a game that has no result. It is one whether or not the tags start a new line,
// for `fmt` puts them on one.
struct caption_line       : seq<not_at<movetext_line>, not_at<any_number, at_line_end>, not_at<opt<any_number>, other_word, at<any_result>>,
                                plus<not_at<at<one<'0', '1', '*'>>, game_termination, gap, at_line_end>, not_one<'\n', '\r', '{', '}', ';', '['>>,
                                sor<at_line_end, at_tag_pair, at<quoted_tag_start>>, blanks> {};
struct caption            : seq<after_empty_line, not_at<in_variation>, at<letter, letter, letter>,
                                within<2048, seq<plus<not_at<tag_start>, caption_line>, sor<eof, tag_start>>>> {};
struct ruler_in_game      : ruler {};
// clang-format on

}  // namespace pgnlint::recovery
