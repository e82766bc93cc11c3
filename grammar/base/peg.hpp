#pragma once

// The few rules that PEGTL lacks, and the characters that all productions share.

#include <algorithm>
#include <string_view>
#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/analyze_traits.hpp>

#include "base/characters.hpp"
#include "base/scan.hpp"

namespace pgnlint::grammar::productions {

namespace peg = tao::pegtl;
using peg::any, peg::at, peg::digit, peg::eof, peg::not_at, peg::one, peg::opt, peg::plus, peg::range, peg::ranges,
    peg::rep, peg::rep_max, peg::rep_min, peg::rep_min_max, peg::rep_opt, peg::seq, peg::sor, peg::star, peg::string,
    peg::until;

// Lazy tracking keeps only a pointer. Lines and columns are worked out later, and only for findings.
using Input = peg::memory_input<peg::tracking_mode::lazy, peg::eol::lf, const char*>;

inline Input input_of(std::string_view text) { return {text.data(), text.data() + text.size(), ""}; }

template <typename ParseInput>
std::string_view rest_of(const ParseInput& in) {
  return {in.current(), in.size(0)};
}

/// A rule that is written as a function, `Rule::length(rest, states...)`, which returns 0 for no match.
template <typename Rule>
struct scanned {
  using rule_t = scanned;
  using subs_t = peg::empty_list;

  template <peg::apply_mode, peg::rewind_mode, template <typename...> class, template <typename...> class,
            typename ParseInput, typename... States>
  static bool match(ParseInput& in, States&&... states) {
    const std::size_t length = Rule::length(rest_of(in), states...);
    in.bump_in_this_line(length);
    return length != 0;
  }
};

/// A test that consumes nothing: `Rule::holds(here, state)`.
template <typename Rule>
struct provided {
  using rule_t = provided;
  using subs_t = peg::empty_list;

  template <peg::apply_mode, peg::rewind_mode, template <typename...> class, template <typename...> class,
            typename ParseInput, typename State>
  static bool match(ParseInput& in, State& state) {
    return Rule::holds(rest_of(in), state);
  }
};

/// Matches `Rule` against the next `Bytes` bytes at most, in a function of its own.
template <std::size_t Bytes, typename Rule>
struct within {
  using rule_t = within;
  using subs_t = peg::type_list<Rule>;

  template <peg::apply_mode Apply, peg::rewind_mode, template <typename...> class Action,
            template <typename...> class Control, typename ParseInput, typename... States>
  static bool match(ParseInput& in, States&&... states) {
    const char* end = match_apart<Apply, Action, Control>(rest_of(in).substr(0, Bytes), states...);
    if (end != nullptr) in.bump_in_this_line(static_cast<std::size_t>(end - in.current()));
    return end != nullptr;
  }

 private:
  template <peg::apply_mode Apply, template <typename...> class Action, template <typename...> class Control,
            typename... States>
  [[gnu::noinline]] static const char* match_apart(std::string_view text, States&... states) {
    Input in = input_of(text);
    const bool matched =
        Control<Rule>::template match<Apply, peg::rewind_mode::dontcare, Action, Control>(in, states...);
    return matched ? in.current() : nullptr;
  }
};

/// Keeps a rare rule out of the hot loop, whose input can then stay in registers.
template <typename Rule>
using rarely = within<std::string_view::npos, Rule>;

/// Gives a hot loop a function of its own, with all its rules inlined.
template <typename Rule>
struct apart : seq<Rule> {
  template <peg::apply_mode Apply, peg::rewind_mode, template <typename...> class Action,
            template <typename...> class Control, typename ParseInput, typename State>
  [[gnu::noinline, gnu::flatten, gnu::hot]] static bool match(ParseInput& in, State& state) {
    Input local = input_of(rest_of(in));
    if (!Control<Rule>::template match<Apply, peg::rewind_mode::dontcare, Action, Control>(local, state)) return false;
    in.bump_in_this_line(static_cast<std::size_t>(local.current() - in.current()));
    return true;
  }
};

/// An input that is known to have more bytes than its rules will read, so that they need not test for its end.
class AmpleInput {
 public:
  using iterator_t = const char*;
  using eol_t = peg::eol::lf;
  using action_t = peg::internal::action_input<AmpleInput>;
  static constexpr std::size_t margin = 96;

  explicit AmpleInput(const char* current) : current_(current) {}

  static constexpr bool empty() { return false; }
  static constexpr std::size_t size(std::size_t /*wanted*/ = 0) { return margin / 3 * 2; }
  const char* current() const { return current_; }
  char peek_char(std::size_t offset = 0) const { return current_[offset]; }
  std::uint8_t peek_uint8(std::size_t offset = 0) const { return static_cast<std::uint8_t>(current_[offset]); }
  void bump(std::size_t bytes = 1) { current_ += bytes; }
  void bump_in_this_line(std::size_t bytes = 1) { current_ += bytes; }
  iterator_t& iterator() { return current_; }
  template <peg::rewind_mode Mode>
  peg::internal::marker<iterator_t, Mode> mark() {
    return peg::internal::marker<iterator_t, Mode>(current_);
  }

 private:
  const char* current_;
};

/// Like `star<Rule>`, but stops short of the text's end. `Rule` must read less than `AmpleInput::margin` bytes.
/// Half of all the tests in the hot loop would otherwise be for the end of the input.
template <typename Rule>
struct far_from_end {
  using rule_t = far_from_end;
  using subs_t = peg::type_list<Rule>;

  template <peg::apply_mode Apply, peg::rewind_mode, template <typename...> class Action,
            template <typename...> class Control, typename ParseInput, typename State>
  static bool match(ParseInput& in, State& state) {
    if (in.size(0) <= AmpleInput::margin) return true;
    const char* end = repeat<Apply, Action, Control>(in.current(), in.end() - AmpleInput::margin, state);
    in.bump_in_this_line(static_cast<std::size_t>(end - in.current()));
    return true;
  }

 private:
  template <peg::apply_mode Apply, template <typename...> class Action, template <typename...> class Control,
            typename State>
  [[gnu::noinline, gnu::flatten, gnu::hot]] static const char* repeat(const char* begin, const char* limit,
                                                                      State& state) {
    AmpleInput in(begin);
    auto cursor = state.cursor();
    while (in.current() < limit && cursor.has_room() &&
           Control<Rule>::template match<Apply, peg::rewind_mode::required, Action, Control>(in, cursor)) {
    }
    state.resume(cursor);
    return in.current();
  }
};

/// One of these characters, in UTF-8 or Windows-1252.
template <char32_t... Codes>
struct character : scanned<character<Codes...>> {
  template <typename... States>
  static std::size_t length(std::string_view rest, const States&... /*states*/) {
    if (rest.empty() || is_ascii(rest.front())) return 0;
    const Character first = first_character(rest);
    return ((first.code == Codes) || ...) ? first.bytes : 0;
  }
};

struct any_character : scanned<any_character> {
  template <typename... States>
  static std::size_t length(std::string_view rest, const States&... /*states*/) {
    return rest.empty() ? 0 : is_ascii(rest.front()) ? 1 : first_character(rest).bytes;
  }
};

/// One or more bytes that are none of these.
template <char... Stops>
struct run_before : scanned<run_before<Stops...>> {
  template <typename... States>
  static std::size_t length(std::string_view rest, const States&... /*states*/) {
    return static_cast<std::size_t>(find_any<Stops...>(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

// clang-format off
struct blank        : ranges<'\t', '\r', ' '> {};
struct blanks       : star<blank> {};
struct space        : one<' ', '\t'> {};
struct spaces       : star<space> {};
struct line_end     : sor<string<'\r', '\n'>, one<'\n', '\r'>> {};
struct at_line_end  : sor<at<line_end>, eof> {};
struct rest_of_line : opt<run_before<'\n', '\r'>> {};
struct letter       : ranges<'a', 'z', 'A', 'Z'> {};
struct alphanumeric : ranges<'a', 'z', 'A', 'Z', '0', '9'> {};

// What word processors and web pages put into pasted text.
struct invisible  : character<0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x202A, 0x202B, 0x202C, 0x2060, 0xFEFF> {};
struct wide_space : character<0xA0, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006, 0x2007, 0x2008, 0x2009,
                              0x200A, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000> {};
struct odd_blank  : sor<invisible, wide_space> {};
struct dash       : sor<one<'-'>, character<U'‐', U'‑', U'‒', U'–', U'—', U'―', U'−'>> {};
// clang-format on

template <typename Rule, template <typename...> class Action = peg::nothing, typename... States>
bool starts_with(std::string_view text, States&... states) {
  Input in = input_of(text);
  return peg::parse<Rule, Action>(in, states...);
}

template <typename Rule, template <typename...> class Action = peg::nothing, typename... States>
bool is_wholly(std::string_view text, States&... states) {
  return starts_with<seq<Rule, eof>, Action>(text, states...);
}

/// Takes what `Rule` matches off the front of `text`.
template <typename Rule>
std::string_view take(std::string_view& text) {
  Input in = input_of(text);
  const auto length =
      peg::parse<Rule, peg::nothing, peg::normal, peg::apply_mode::nothing, peg::rewind_mode::required>(in)
          ? static_cast<std::size_t>(in.current() - text.data())
          : 0;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

}  // namespace pgnlint::grammar::productions

// What `tao::pegtl::analyze` must know of these rules to find loops that make no progress.
namespace tao::pegtl {

template <typename Name, typename Rule>
struct analyze_traits<Name, pgnlint::grammar::productions::scanned<Rule>> : analyze_any_traits<> {};
template <typename Name, typename Rule>
struct analyze_traits<Name, pgnlint::grammar::productions::provided<Rule>> : analyze_opt_traits<> {};
template <typename Name, std::size_t Bytes, typename Rule>
struct analyze_traits<Name, pgnlint::grammar::productions::within<Bytes, Rule>> : analyze_seq_traits<Rule> {};
template <typename Name, typename Rule>
struct analyze_traits<Name, pgnlint::grammar::productions::far_from_end<Rule>>
    : analyze_traits<Name, typename star<Rule>::rule_t> {};

}  // namespace tao::pegtl
