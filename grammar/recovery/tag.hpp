#pragma once

// Tag pairs (PGN standard, section 8.1), and recovery for broken ones.

#include "base/peg.hpp"

namespace pgnlint::grammar::productions {

struct tag_name : scanned<tag_name> {
  template <typename... States>
  static std::size_t length(std::string_view rest, const States&... /*states*/) {
    if (rest.starts_with('_')) return 0;
    return static_cast<std::size_t>(find_name_end(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

// clang-format off
struct name_character   : ranges<'a', 'z', 'A', 'Z', '0', '9', '_'> {};
struct string_text      : run_before<'"', '\\', '\n', '\r'> {};
struct string_escape    : seq<one<'\\'>, one<'"', '\\'>> {};
struct tag_value        : seq<opt<string_text>, star<string_escape, opt<string_text>>> {};
struct tag_pair         : seq<one<'['>, blanks, tag_name, blanks, one<'"'>, tag_value, one<'"'>, blanks, one<']'>, not_at<one<']', '"'>>> {};
struct at_tag_pair      : at<within<4096, tag_pair>> {};

// Recovery. A broken tag ends with its line, unless a later line plainly closes its value.
struct gap              : rep_opt<64, sor<space, odd_blank>> {};
struct typeset_quote    : character<U'“', U'”', U'„', U'‟', U'«', U'»', U'″', U'‘', U'’'> {};
struct double_quote     : sor<one<'"'>, typeset_quote> {};
struct quote            : sor<double_quote, one<'\''>> {};
struct name_word        : rep_min_max<1, 255, sor<name_character, one<'-', '.'>, seq<not_at<quote>, not_at<odd_blank>, range<'\x80', '\xFF'>>>> {};
struct name_separator   : seq<gap, opt<one<':', '='>>, gap> {};
// In `[White O'Kelly]` and `[Event The "Heron" Cup]` the quote opens no value, so the name is only the first word.
struct name_start       : at<sor<letter, range<'\xC0', '\xDF'>>> {};
struct whole_quotation  : at<sor<seq<name_separator, double_quote>, seq<plus<space>, one<'\''>>>,
                             until<seq<quote, gap, one<']'>>, peg::not_one<'\n', '\r', '['>>> {};
struct quoted_name      : seq<name_start, name_word, sor<at<name_separator, quote>, seq<rep_min_max<1, 3, seq<plus<space>, name_word>>, whole_quotation>>> {};
struct opening_brackets : seq<rep_min_max<1, 3, one<'['>>, gap> {};
struct closing_brackets : rep_min_max<1, 3, one<']', '}', ')'>> {};
struct quoted_tag_start : within<1024, seq<opening_brackets, quoted_name>> {};
struct after_tag        : at<gap, sor<at_line_end, quoted_tag_start>> {};
struct after_closed_tag : sor<after_tag, at<gap, sor<one<'{', ';', '*'>, seq<one<'1'>, one<'.'>>>>> {};

struct closed_value     : seq<quote, gap, closing_brackets, after_closed_tag> {};
struct value_end        : sor<closed_value, seq<gap, rep_min_max<1, 3, one<']'>>, after_tag>, seq<double_quote, after_tag>, seq<gap, at_line_end>> {};
struct value_line       : star<not_at<value_end>, any_character> {};
struct continued_lines  : within<2048, seq<rep_min_max<1, 4, seq<gap, line_end, not_at<gap, one<'['>>, star<not_at<value_end>, not_at<one<'"'>>, any_character>>>, at<closed_value>>> {};
struct opening_quote    : quote {};
struct quoted_value     : seq<value_line, opt<continued_lines>> {};
struct bare_value       : star<not_at<one<']'>>, not_at<value_end>, any_character> {};
struct loose_name       : quoted_name {};
struct bare_name        : seq<at<letter>, name_word> {};
struct tag_ending       : sor<value_end, plus<one<']'>>> {};

struct broken_tag_body  : seq<sor<seq<loose_name, name_separator, opening_quote, quoted_value>, seq<bare_name, name_separator, bare_value>>, tag_ending> {};
struct unopened_tag     : within<4096, seq<range<'A', 'Z'>, star<name_character>, plus<space>, one<'"'>, tag_value, one<'"'>, opt<gap, one<']'>>, after_tag>> {};
struct forum_markup     : seq<one<'['>, opt<one<'/'>>, sor<peg::istring<'p', 'g', 'n'>, peg::istring<'c', 'o', 'd', 'e'>>, one<']'>> {};
struct broken_tag       : seq<not_at<forum_markup>, sor<opening_brackets, at<unopened_tag>>, broken_tag_body> {};
// clang-format on

}  // namespace pgnlint::grammar::productions
