#pragma once

// PGN (the standard, sections 5 to 8 and 18). Every strict rule is tried before the recovery rules for its place.
// Parentheses are flat tokens, so deep variations cannot overflow the call stack.

#include "reader/section.hpp"
#include "recovery/comment_scanner.hpp"
#include "recovery/move.hpp"
#include "recovery/result.hpp"
#include "recovery/tag.hpp"
#include "standard/san.hpp"

namespace pgnlint::grammar::productions {

template <CommentExtent::Kind Kind>
struct comment_that_is : scanned<comment_that_is<Kind>> {
  template <typename State>
  static std::size_t length(std::string_view rest, const State& /*state*/) {
    if (!rest.starts_with('{')) return 0;
    const CommentExtent extent = scan_comment(rest);
    return extent.kind == Kind ? extent.length : 0;
  }
};

struct plain_text : scanned<plain_text> {
  template <typename State>
  static std::size_t length(std::string_view rest, const State& /*state*/) {
    return static_cast<std::size_t>(find_plain_end(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

// What the productions ask about the text behind them.
// clang-format off
struct first_column : provided<first_column> {
  static bool holds(std::string_view rest, const auto& state) { return state.starts_line(rest.data()); }
};
struct after_empty_line : provided<after_empty_line> {
  static bool holds(std::string_view rest, const auto& state) { return state.follows_empty_line(rest.data()); }
};
struct after_move : provided<after_move> {
  static bool holds(std::string_view /*rest*/, const auto& state) { return state.follows_move(); }
};
struct after_move_number : provided<after_move_number> {
  static bool holds(std::string_view /*rest*/, const auto& state) { return state.follows_move_number(); }
};
struct in_variation : provided<in_variation> {
  static bool holds(std::string_view /*rest*/, const auto& state) { return state.in_variation(); }
};
struct forfeit_in_tag : provided<forfeit_in_tag> {
  static bool holds(std::string_view rest, auto& state) { return state.result_tag_has_forfeit_at(rest); }
};
struct past_start : provided<past_start> {
  static bool holds(std::string_view rest, const auto& state) { return state.span_of(rest).offset != 0; }
};
struct same_game : provided<same_game> {
  static bool holds(std::string_view rest, auto& state) { return !state.repeats_tag_after_empty_line(rest); }
};

template <typename Rule>
struct token : seq<Rule, blanks> {};

// Comments and escape lines may stand between any two tokens.
struct one_line_comment  : seq<one<'{'>, opt<run_before<'}', '{', '\n', '\r'>>, one<'}'>> {};
struct brace_comment     : comment_that_is<CommentExtent::Kind::closed> {};
struct line_comment      : seq<one<';'>, rest_of_line> {};
struct escape_line       : seq<first_column, one<'%'>, rest_of_line> {};
struct nested_comment    : comment_that_is<CommentExtent::Kind::nested> {};
struct unclosed_comment  : comment_that_is<CommentExtent::Kind::unclosed> {};
struct odd_space         : plus<odd_blank> {};
struct end_of_file_byte  : plus<one<'\x1A'>> {};
struct comment           : sor<brace_comment, line_comment, nested_comment> {};
struct filler            : rarely<sor<comment, escape_line, odd_space, end_of_file_byte>> {};

// The tag pair section.
struct at_file_end       : at<within<4096, seq<blanks, eof>>> {};
struct cut_tag           : within<4096, seq<one<'['>, not_at<one<'['>>, star<not_at<one<'"'>, gap, one<']'>>, not_at<one<']'>, gap, at_line_end>, peg::not_one<'\n', '\r'>>, at_file_end>> {};
struct recovered_tag     : seq<not_at<cut_tag>, broken_tag> {};
struct movetext_start;
struct tag_start;
struct event_tag_start   : seq<opt<opening_brackets>, peg::istring<'e', 'v', 'e', 'n', 't'>, not_at<name_character>> {};
// It may not end as a result does, since the input is cut for the workers at a result before a tag.
struct text_among_tags   : within<1024, seq<not_at<movetext_start>, not_at<unopened_tag>,
                               plus<not_at<one<'0', '1', '2', '*'>, spaces, line_end>, peg::not_one<'\n', '\r', '{', ';', '['>>,
                               at<line_end, not_at<event_tag_start>, tag_start>>> {};
struct whole_tag         : tag_pair {};
struct usual_tag         : seq<one<'['>, tag_name, string<' ', '"'>, tag_value, string<'"', ']'>, at<one<'\n', '\r'>>> {};
struct usual_tags        : apart<star<opt<one<'\r'>>, one<'\n'>, usual_tag>> {};
struct tag_section       : star<sor<seq<same_game, whole_tag, token<usual_tags>>,
                                    seq<not_at<digit>, rarely<token<sor<filler, seq<at<sor<one<'['>, unopened_tag>>, same_game, recovered_tag>, text_among_tags>>>>>> {};

// Elements of the movetext.
struct fresh_move        : peg::success {};
struct delimiter         : ranges<'\t', '\r', ' ', '!', ')', ')', '?'> {};  // Other followers take `loose_move`.
struct san_move          : seq<fresh_move, san, at<delimiter>> {};
struct move_number_indication : seq<range<'1', '9'>, star<digit>, plus<one<'.'>>> {};
struct number_alone      : seq<plus<digit>, sor<plus<one<'.'>>, word_end>> {};
struct further_periods   : seq<after_move_number, plus<one<'.'>>> {};
struct numeric_annotation_glyph : seq<one<'$'>, plus<digit>> {};
struct suffix_annotation : plus<one<'!', '?'>> {};
struct variation_start   : one<'('> {};
struct variation_end     : one<')'> {};
struct game_termination  : seq<standard_result, sor<word_end, at<one<'"', '`', '<'>>>> {};

// Recovery in the movetext.
struct missing_space     : peg::success {};
struct recovered_move    : loose_move {};
struct glued_number      : seq<rep_min_max<1, 4, digit>, at<loose_move>> {};
struct detached_suffix   : seq<after_move, sor<seq<en_passant_word, opt<check_signs>, move_end>, seq<one<'+', '#'>, sor<at<sor<blank, one<')'>>>, eof>>>> {};
// The `N` of `2. N f3` is a knight, not a novelty.
struct piece_letter_alone : sor<seq<after_move_number, letter>, seq<letter, invisible>> {};
struct any_result;
struct evaluation_glyph  : sor<string<'(', '=', ')'>, seq<not_at<digit>, not_at<piece_letter_alone>, at<glyph_symbol, word_end>, not_at<any_result>, glyph_symbol>> {};
struct ellipsis          : character<U'…'> {};
struct stray_punctuation : plus<one<',', '.'>> {};
struct ruler             : sor<seq<first_column, sor<rep_min<3, one<'`'>>, rep_min<3, one<'~'>>>, rep_max<8, letter>, at<gap, at_line_end>>,
                               seq<first_column, rep_min<4, one<'-', '=', '_', '*', '#'>>, at<gap, at_line_end>>, forum_markup> {};
struct unreadable_word   : seq<any_character, star<not_at<sor<blank, one<'{', '(', ')', ';'>, quoted_tag_start>>, any_character>> {};

// Where a game ends.
struct next_tag          : sor<at_tag_pair, quoted_tag_start, seq<first_column, unopened_tag>, seq<after_empty_line, tag_start>> {};
struct nothing_follows   : within<4096, seq<star<sor<blank, one_line_comment>>, sor<eof, one<'['>>>> {};
struct loose_termination : sor<seq<certain_result, word_end>,
                               seq<at<forfeit, word_end, nothing_follows>, forfeit_in_tag, forfeit>> {};
struct any_result        : rarely<sor<seq<not_at<standard_result, space, forfeit_letter, forfeit_letter>, game_termination>, loose_termination>> {};
struct result_in_variation : seq<in_variation, peg::disable<any_result>, at<within<4096, seq<star<sor<blank, one_line_comment>>, one<')'>>>>> {};
struct extra_result      : peg::disable<any_result> {};

// Text around games. A line is movetext if it starts as movetext does and has a move among its first words.
struct some_move         : seq<not_at<sor<null_move, seq<file, file, word_end>>>, loose_move> {};
struct any_number        : seq<rep_min_max<1, 6, digit>, gap, star<sor<one<'.'>, ellipsis>>, star<sor<blank, odd_blank>>> {};
struct other_word        : seq<plus<not_at<blank>, any>, spaces> {};
struct movetext_start    : within<1024, at<sor<
                               seq<any_result, gap, sor<at_line_end, one<'{', ';', '['>, string<'1', '.'>>>,
                               seq<any_number, star<one_line_comment, blanks>, sor<some_move, null_move>>,
                               seq<plus<digit>, one<'.'>, spaces, other_word, opt<not_at<some_move>, other_word>, opt<any_number>, some_move>,
                               seq<some_move, star<one<'!', '?', ','>>, gap, sor<at_line_end, one<'{', '(', '$', ';', '*'>, digit, some_move>>,
                               seq<one<'('>, blanks, sor<one<'('>, seq<any_number, some_move>>>>>> {};
struct stray_line        : seq<any_character, star<not_at<line_end>, not_at<at<one<'['>>, at_tag_pair>, any_character>> {};
struct tag_start         : at<sor<at_tag_pair, quoted_tag_start, unopened_tag, cut_tag,
                                  within<1024, seq<not_at<forum_markup>, opening_brackets, bare_name, name_separator, not_at<one<']'>>, bare_value, not_at<one<']'>, one<'('>>>>>> {};
struct stray_text        : seq<stray_line, star<within<4096, blanks>, not_at<sor<blank, one<'{', ';', '%', '\x1A'>, odd_blank, tag_start, movetext_start>>, stray_line>> {};
struct caption_line      : seq<not_at<movetext_start>, not_at<any_number, at_line_end>, not_at<opt<any_number>, other_word, at<any_result>>,
                               plus<not_at<at<one<'0', '1', '*'>>, game_termination, gap, at_line_end>, peg::not_one<'\n', '\r', '{', '}', ';', '['>>, at_line_end, blanks> {};
struct caption           : seq<after_empty_line, not_at<in_variation>, at<letter, letter, letter>,
                               within<2048, seq<plus<not_at<tag_start>, caption_line>, sor<eof, tag_start>>>> {};
struct ruler_in_game     : ruler {};

struct plain_result      : seq<standard_result, line_end, not_at<in_variation>> {};
struct game_end          : sor<eof, seq<not_at<ruler>, any_result>, next_tag, unclosed_comment, caption> {};
struct uncommon_element  : sor<
    filler, detached_suffix, evaluation_glyph, variation_start, result_in_variation,
    seq<not_at<game_end>, sor<ruler_in_game, further_periods, seq<recovered_move, opt<not_at<word_end>, at<glued_token>, missing_space>>,
                              number_alone, seq<glued_number, missing_space>, ellipsis, stray_punctuation, unreadable_word>>> {};
struct element           : sor<san_move, move_number_indication, one_line_comment, suffix_annotation,
                               seq<not_at<one<'('>, one<'=', 'e'>>, variation_start>, variation_end, numeric_annotation_glyph,
                               rarely<seq<not_at<plain_result>, uncommon_element>>> {};

// The same elements in the order and spacing that nearly every ply has, which the processor can predict.
// Nothing here fails once it has yielded a token, for a token cannot be taken back.
struct short_move_number : seq<range<'1', '9'>, opt<digit>, opt<digit>, one<'.'>, opt<string<'.', '.'>>, not_at<one<'.'>>> {};
struct spaced_move       : seq<fresh_move, san, at<sor<one<' '>, blank>>> {};
struct plain_comment     : seq<one<'{'>, plain_text, one<'}'>> {};
struct usual_move        : seq<spaced_move, any, opt<plain_comment, opt<one<' '>>>> {};
struct usual_ply         : sor<seq<short_move_number, opt<one<' '>>, opt<usual_move>>, usual_move, blank> {};
struct usual_plies       : token<far_from_end<usual_ply>> {};

// A section takes the empty lines after it, and leaves the next line's indent to the next section.
struct indent            : plus<one<' ', '\t', '\v', '\f'>> {};
struct empty_lines       : within<4096, plus<sor<seq<opt<indent>, line_end>, seq<indent, eof>>>> {};

// What follows the result on its line still belongs to the game.
struct game_trailer      : seq<star<not_at<line_end>, gap, sor<comment, extra_result, stray_punctuation, variation_end>>, opt<empty_lines>> {};
struct game_ending       : rarely<opt<sor<seq<any_result, game_trailer>, unclosed_comment>>> {};
struct movetext_section  : seq<usual_plies, star<token<element>, usual_plies>, game_ending> {};

struct game_start        : rarely<sor<tag_start, movetext_start>> {};
struct game              : seq<game_start, tag_section, sor<seq<at<one<'['>>, rarely<seq<same_game, token<cut_tag>>>>, movetext_section>, past_start> {};
struct interlude         : rarely<opt<sor<unclosed_comment, seq<stray_text, opt<empty_lines>>>>> {};
struct section           : sor<empty_lines, seq<opt<indent>, star<not_at<one<'['>>, token<filler>>, sor<game, interlude>>> {};
// clang-format on

}  // namespace pgnlint::grammar::productions
