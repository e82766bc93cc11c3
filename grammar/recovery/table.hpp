#pragma once

#include "base/peg.hpp"

// A table as spreadsheets save it: RFC 4180, with any separator and any line ends.
namespace pgnlint::recovery::table {

using namespace peg;

// clang-format off
struct quote        : one<'"'> {};
struct padding      : star<one<' '>> {};
struct row_end      : sor<string<'\r', '\n'>, one<'\n', '\r'>> {};
struct opening      : seq<padding, quote> {};
struct quoted_text  : star<sor<run_before<'"'>, string<'"', '"'>>> {};
template <char Separator>
struct closing      : seq<quote, padding, at<sor<one<Separator, '\n', '\r'>, eof>>> {};
template <char Separator>
struct plain_text   : opt<run_before<Separator, '\n', '\r'>> {};
// clang-format on

}  // namespace pgnlint::recovery::table
