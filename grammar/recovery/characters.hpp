#pragma once

// Spaces and dashes, as keyboards, word processors and web pages write them.

#include "standard/tokens.hpp"

namespace pgnlint::recovery {

using namespace peg;
using standard::letter, standard::newline;

// clang-format off
// The standard's white space, and the form feed of old listings.
struct blank       : ranges<'\t', '\r', ' '> {};
struct blanks      : star<blank> {};
struct space       : one<' ', '\t'> {};
struct spaces      : star<space> {};
struct indent      : plus<one<' ', '\t', '\v', '\f'>> {};
struct at_line_end : sor<at<newline>, eof> {};

struct invisible   : character<0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x202A, 0x202B, 0x202C, 0x2060, 0xFEFF> {};
struct wide_space  : character<0xA0, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006, 0x2007, 0x2008, 0x2009,
                               0x200A, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000> {};
struct odd_blank   : sor<invisible, wide_space> {};
struct gap         : rep_opt<64, sor<space, odd_blank>> {};
struct dash        : sor<one<'-'>, character<U'‐', U'‑', U'‒', U'–', U'—', U'―', U'−'>> {};

// A token may run into the next one, but not into the rest of a word.
struct word_end    : sor<eof, at<sor<blank, one<'{', '}', '(', ')', '[', ';', '$', '!', '?', '*', ',', '.', '\x1A'>,
                                     odd_blank, character<U'…'>>>> {};
// clang-format on

}  // namespace pgnlint::recovery
