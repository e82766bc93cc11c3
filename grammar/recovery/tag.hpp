#pragma once

// Broken tag pairs. One ends with its line, unless a later line plainly closes its value.

#include "recovery/characters.hpp"
#include "recovery/comment.hpp"
#include "standard/pgn.hpp"

namespace pgnlint::recovery {

// clang-format off
// The standard's pair, unless a bracket or a quote shows that it goes on.
struct tag_pair         : seq<standard::tag_pair_with<standard::white_space>, not_at<one<']', '"'>>> {};
struct at_plain_tag     : at<within<4096, tag_pair>> {};
// A comment yields a token, which cannot be taken back, so the pair must be sure first.
struct spread_tag_pair  : standard::tag_pair_with<separator_ahead> {};
struct commented_tag    : within<4096, seq<at<spread_tag_pair, not_at<one<']', '"'>>>, spread_tag_pair>> {};
struct at_tag_pair      : sor<at_plain_tag, at<commented_tag>> {};

struct name_character   : ranges<'a', 'z', 'A', 'Z', '0', '9', '_'> {};
struct typeset_quote    : character<U'“', U'”', U'„', U'‟', U'«', U'»', U'″', U'‘', U'’'> {};
struct double_quote     : sor<one<'"'>, typeset_quote> {};
struct quote            : sor<double_quote, one<'\''>> {};
struct name_word        : rep_min_max<1, 255, sor<name_character, one<'-', '.'>, seq<not_at<quote>, not_at<odd_blank>, range<'\x80', '\xFF'>>>> {};
struct name_separator   : seq<gap, opt<one<':', '='>>, opt<gap, newline, at<gap, one<'"'>>>, gap> {};
// In `[White O'Kelly]` and `[Event The "Heron" Cup]` the quote opens no value, so the name is only the first word.
struct name_start       : at<sor<letter, range<'\xC0', '\xDF'>>> {};
struct whole_quotation  : at<sor<seq<name_separator, double_quote>, seq<plus<space>, one<'\''>>>,
                             until<seq<quote, gap, one<']'>>, not_one<'\n', '\r', '['>>> {};
struct quoted_name      : seq<name_start, name_word, sor<at<name_separator, quote>, seq<rep_min_max<1, 3, seq<plus<space>, name_word>>, whole_quotation>>> {};
struct opening_brackets : seq<rep_min_max<1, 3, one<'['>>, gap> {};
struct closing_brackets : rep_min_max<1, 3, one<']', '}', ')'>> {};
struct quoted_tag_start : within<1024, seq<opening_brackets, quoted_name>> {};
struct after_tag        : at<gap, sor<at_line_end, quoted_tag_start>> {};
struct after_closed_tag : sor<after_tag, at<gap, sor<one<'{', ';', '*'>, seq<plus<digit>, one<'.'>>, seq<standard::san_move, word_end>>>> {};

struct closed_value     : seq<quote, gap, closing_brackets, after_closed_tag> {};
struct value_end        : sor<closed_value, seq<gap, rep_min_max<1, 3, one<']'>>, after_tag>, seq<double_quote, after_tag>, seq<gap, at_line_end>> {};
struct value_line       : star<not_at<value_end>, any_character> {};
struct continued_lines  : within<2048, seq<rep_min_max<1, 4, seq<gap, newline, not_at<gap, one<'['>>, star<not_at<value_end>, not_at<one<'"'>>, any_character>>>, at<closed_value>>> {};
struct opening_quote    : quote {};
// A tag whose only fault is its name ends where the standard's would, so that fixing a value is final.
struct sound_value      : seq<standard::string_data, at<string<'"', ']'>, not_at<one<']', '"'>>>> {};
struct quoted_value     : sor<sound_value, seq<value_line, opt<continued_lines>>> {};
struct bare_value_end   : seq<opt<quote, gap>, plus<one<']'>>> {};
struct bare_value       : star<not_at<bare_value_end>, not_at<value_end>, any_character> {};
struct loose_name       : quoted_name {};
struct bare_name        : seq<at<letter>, name_word> {};
struct tag_ending       : sor<value_end, bare_value_end> {};

struct broken_tag_body  : seq<sor<seq<loose_name, name_separator, opening_quote, quoted_value>, seq<bare_name, name_separator, bare_value>>, tag_ending> {};
struct unopened_tag     : within<4096, seq<range<'A', 'Z'>, star<name_character>, plus<space>, standard::tag_value, opt<gap, one<']'>>, after_tag>> {};
struct forum_markup     : seq<one<'['>, opt<one<'/'>>, sor<istring<'p', 'g', 'n'>, istring<'c', 'o', 'd', 'e'>>,
                              opt<space, name_word, one<'='>, star<not_one<']', '[', '\n', '\r'>>>, one<']'>> {};
struct broken_tag       : seq<not_at<forum_markup>, sor<opening_brackets, at<unopened_tag>>, broken_tag_body> {};

// A download ends inside a tag, or the next game was appended to one that did.
struct near_file_end    : provided<near_file_end> {
  static bool holds(std::string_view rest, const auto&... /*states*/) { return rest.size() < 4096; }
};
struct event_tag_line   : at<string<'[', 'E', 'v', 'e', 'n', 't', ' '>, until<one<'"'>, one<' '>>, standard::string_data, string<'"', ']'>,
                             gap, sor<at_line_end, one<'['>>> {};
struct tag_so_far       : seq<not_at<forum_markup>, one<'['>, not_at<sor<one<'['>, digit>>,
                              star<not_at<one<'"'>, gap, one<']'>>, not_at<one<']'>, gap, at_line_end>,
                                   not_at<event_tag_line>, not_one<'\n', '\r'>>> {};
struct cut_tag          : sor<seq<near_file_end, tag_so_far, at<blanks, eof>>, within<4096, seq<tag_so_far, event_tag_line>>> {};
// Below such a tag, an `Event` tag is the next game's only if this game has its own.
struct start_of_event   : seq<one<'['>, sor<string<'E', 'v', 'e', 'n', 't'>, seq<rep_opt<4, one<'E', 'v', 'e', 'n'>>, at_line_end>>> {};
struct cut_tag_line     : seq<sor<at<start_of_event>, after_event_tag>, within<4096, seq<tag_so_far, at<newline, blanks, event_tag_line>>>> {};
struct unquoted_tag     : within<1024, seq<not_at<forum_markup>, opening_brackets, bare_name, name_separator, not_at<one<']'>>,
                              bare_value, not_at<bare_value_end, one<'('>>>> {};
struct tag_start        : at<sor<at_tag_pair, quoted_tag_start, unopened_tag, cut_tag, unquoted_tag>> {};
// clang-format on

}  // namespace pgnlint::recovery
