#pragma once

// The standard's tokens in the order and spacing that nearly every game has, which the processor can predict.
// They accept nothing new: whatever they leave, the productions read.

#include "recovery/characters.hpp"
#include "recovery/extended_san.hpp"
#include "standard/pgn.hpp"

namespace pgnlint::reader {

using namespace peg;

/// Gives a hot loop a function of its own, with all its rules inlined.
template <typename Rule>
struct apart : seq<Rule> {
  template <pegtl::apply_mode Apply, pegtl::rewind_mode, template <typename...> class Action,
            template <typename...> class Control, typename ParseInput, typename State>
  [[gnu::noinline, gnu::flatten, gnu::hot]] static bool match(ParseInput& in, State& state) {
    Input local = input_of(rest_of(in));
    if (!Control<Rule>::template match<Apply, pegtl::rewind_mode::dontcare, Action, Control>(local, state))
      return false;
    in.bump_in_this_line(static_cast<std::size_t>(local.current() - in.current()));
    return true;
  }
};

/// An input that is known to have more bytes than its rules will read, so that they need not test for its end.
class AmpleInput : public Input {
 public:
  static constexpr std::size_t margin = 96;

  using Input::Input;
  static constexpr bool empty() { return false; }
  static constexpr std::size_t size(std::size_t /*wanted*/ = 0) { return margin / 3 * 2; }
};

/// Like `star<Rule>`, but stops short of the text's end. `Rule` must read less than `AmpleInput::margin` bytes.
/// Half of all the tests in the hot loop would otherwise be for the end of the input.
template <typename Rule>
struct far_from_end {
  using rule_t = far_from_end;
  using subs_t = pegtl::type_list<Rule>;

  template <pegtl::apply_mode Apply, pegtl::rewind_mode, template <typename...> class Action,
            template <typename...> class Control, typename ParseInput, typename State>
  static bool match(ParseInput& in, State& state) {
    if (in.size(0) <= AmpleInput::margin) return true;
    const char* end = repeat<Apply, Action, Control>(in.current(), in.end() - AmpleInput::margin, state);
    in.bump_in_this_line(static_cast<std::size_t>(end - in.current()));
    return true;
  }

 private:
  template <pegtl::apply_mode Apply, template <typename...> class Action, template <typename...> class Control,
            typename State>
  [[gnu::noinline, gnu::flatten, gnu::hot]] static const char* repeat(const char* begin, const char* limit,
                                                                      State& state) {
    AmpleInput in(begin, limit + AmpleInput::margin, "");
    auto cursor = state.cursor();
    while (in.current() < limit && cursor.has_room() &&
           Control<Rule>::template match<Apply, pegtl::rewind_mode::required, Action, Control>(in, cursor)) {
    }
    state.resume(cursor);
    return in.current();
  }
};

/// Printable ASCII without braces.
struct plain_text : scanned<plain_text> {
  static std::size_t length(std::string_view rest, const auto& /*state*/) {
    return static_cast<std::size_t>(find_plain_end(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

// clang-format off
struct usual_tag         : seq<not_at<string<'[', 'E', 'v', 'e', 'n', 't', ' ', '"'>>, one<'['>,
                               standard::tag_name, string<' ', '"'>, standard::string_data, string<'"', ']'>,
                               at<one<'\n', '\r'>>> {};
struct usual_tags        : apart<star<opt<one<'\r'>>, one<'\n'>, usual_tag>> {};

// Move 1 and the `Event` tag may start the next game, which the productions must decide.
// Nothing here fails once it has yielded a token, for a token cannot be taken back.
struct fresh_move        : success {};
struct short_move_number : seq<sor<seq<range<'1', '9'>, digit, opt<digit>>, range<'2', '9'>>, one<'.'>,
                               opt<string<'.', '.'>>, not_at<one<'.'>>> {};
struct spaced_move       : seq<fresh_move, recovery::extended_san, at<sor<one<' '>, recovery::blank>>> {};
struct plain_comment     : seq<one<'{'>, plain_text, one<'}'>> {};
struct usual_move        : seq<spaced_move, any, opt<plain_comment, opt<one<' '>>>> {};
struct usual_ply         : sor<seq<short_move_number, opt<one<' '>>, opt<usual_move>>, usual_move, recovery::blank> {};
struct usual_plies       : far_from_end<usual_ply> {};
// clang-format on

}  // namespace pgnlint::reader

template <typename Name, typename Rule>
struct tao::pegtl::analyze_traits<Name, pgnlint::reader::far_from_end<Rule>>
    : analyze_traits<Name, typename star<Rule>::rule_t> {};
