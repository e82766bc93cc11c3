#pragma once

// The few rules that PEGTL lacks, and ways to match a rule against a piece of text.

#include <string_view>
#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/analyze_traits.hpp>

#include "base/characters.hpp"
#include "base/scan.hpp"

namespace pgnlint {
inline namespace base {
namespace peg {

namespace pegtl = tao::pegtl;
using pegtl::any, pegtl::at, pegtl::digit, pegtl::disable, pegtl::eof, pegtl::istring, pegtl::not_at, pegtl::not_one,
    pegtl::one, pegtl::opt, pegtl::plus, pegtl::range, pegtl::ranges, pegtl::rep, pegtl::rep_max, pegtl::rep_min,
    pegtl::rep_min_max, pegtl::rep_opt, pegtl::seq, pegtl::sor, pegtl::star, pegtl::string, pegtl::success,
    pegtl::until;

// Lazy tracking keeps only a pointer. Lines and columns are worked out later, and only for findings.
using Input = pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf, const char*>;

inline Input input_of(std::string_view text) { return {text.data(), text.data() + text.size(), ""}; }

template <typename ParseInput>
std::string_view rest_of(const ParseInput& in) {
  return {in.current(), in.size(0)};
}

/// A rule that is written as a function, `Rule::length(rest, states...)`, which returns 0 for no match.
template <typename Rule>
struct scanned {
  using rule_t = scanned;
  using subs_t = pegtl::empty_list;

  template <pegtl::apply_mode, pegtl::rewind_mode, template <typename...> class, template <typename...> class,
            typename ParseInput, typename... States>
  static bool match(ParseInput& in, States&&... states) {
    const std::size_t length = Rule::length(rest_of(in), states...);
    in.bump_in_this_line(length);
    return length != 0;
  }
};

/// A test that consumes nothing: `Rule::holds(rest, states...)`.
template <typename Rule>
struct provided {
  using rule_t = provided;
  using subs_t = pegtl::empty_list;

  template <pegtl::apply_mode, pegtl::rewind_mode, template <typename...> class, template <typename...> class,
            typename ParseInput, typename... States>
  static bool match(ParseInput& in, States&&... states) {
    return Rule::holds(rest_of(in), states...);
  }
};

/// Matches `Rule` against the next `Bytes` bytes at most, in a function of its own.
template <std::size_t Bytes, typename Rule>
struct within {
  using rule_t = within;
  using subs_t = pegtl::type_list<Rule>;

  template <pegtl::apply_mode Apply, pegtl::rewind_mode, template <typename...> class Action,
            template <typename...> class Control, typename ParseInput, typename... States>
  static bool match(ParseInput& in, States&&... states) {
    const char* end = match_apart<Apply, Action, Control>(rest_of(in).substr(0, Bytes), states...);
    if (end != nullptr) in.bump_in_this_line(static_cast<std::size_t>(end - in.current()));
    return end != nullptr;
  }

 private:
  template <pegtl::apply_mode Apply, template <typename...> class Action, template <typename...> class Control,
            typename... States>
  [[gnu::noinline]] static const char* match_apart(std::string_view text, States&... states) {
    Input in = input_of(text);
    const bool matched =
        Control<Rule>::template match<Apply, pegtl::rewind_mode::dontcare, Action, Control>(in, states...);
    return matched ? in.current() : nullptr;
  }
};

/// Keeps a rare rule out of the hot loop, whose input can then stay in registers.
template <typename Rule>
using rarely = within<std::string_view::npos, Rule>;

/// One of these characters, in UTF-8 or Windows-1252.
template <char32_t... Codes>
struct character : scanned<character<Codes...>> {
  static std::size_t length(std::string_view rest, const auto&... /*states*/) {
    if (rest.empty() || is_ascii(rest.front())) return 0;
    const Character first = first_character(rest);
    return ((first.code == Codes) || ...) ? first.bytes : 0;
  }
};

struct any_character : scanned<any_character> {
  static std::size_t length(std::string_view rest, const auto&... /*states*/) {
    return rest.empty() ? 0 : is_ascii(rest.front()) ? 1 : first_character(rest).bytes;
  }
};

/// `plus<not_one<Stops...>>`, many bytes at a time.
template <char... Stops>
struct run_before : scanned<run_before<Stops...>> {
  static std::size_t length(std::string_view rest, const auto&... /*states*/) {
    return static_cast<std::size_t>(find_any<Stops...>(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

/// One or more letters, digits and underscores, many bytes at a time.
struct name_characters : scanned<name_characters> {
  static std::size_t length(std::string_view rest, const auto&... /*states*/) {
    return static_cast<std::size_t>(find_name_end(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

template <typename Rule, template <typename...> class Action = pegtl::nothing, typename... States>
bool starts_with(std::string_view text, States&... states) {
  Input in = input_of(text);
  return pegtl::parse<Rule, Action>(in, states...);
}

template <typename Rule, template <typename...> class Action = pegtl::nothing, typename... States>
bool is_wholly(std::string_view text, States&... states) {
  return starts_with<seq<Rule, eof>, Action>(text, states...);
}

/// Takes what `Rule` matches off the front of `text`.
template <typename Rule>
std::string_view take(std::string_view& text) {
  Input in = input_of(text);
  const bool matched = pegtl::parse<Rule>(in);
  const std::string_view taken = text.substr(0, matched ? static_cast<std::size_t>(in.current() - text.data()) : 0);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace peg
}  // namespace base
}  // namespace pgnlint

// What `tao::pegtl::analyze` must know of these rules to find loops that make no progress.
namespace tao::pegtl {

template <typename Name, typename Rule>
struct analyze_traits<Name, pgnlint::peg::scanned<Rule>> : analyze_any_traits<> {};
template <typename Name, typename Rule>
struct analyze_traits<Name, pgnlint::peg::provided<Rule>> : analyze_opt_traits<> {};
template <typename Name, std::size_t Bytes, typename Rule>
struct analyze_traits<Name, pgnlint::peg::within<Bytes, Rule>> : analyze_seq_traits<Rule> {};

}  // namespace tao::pegtl
