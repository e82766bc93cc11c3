#pragma once

// The standard's tokens in the order and spacing that nearly every game has, which the processor can predict.
// They accept nothing new: whatever they leave, the productions read.

#include "reader/section_builder.hpp"
#include "recovery/characters.hpp"
#include "recovery/extended_san.hpp"
#include "standard/pgn.hpp"

namespace pgnlint::reader {

using namespace peg;

/// An input that is known to have more bytes than its rules will read, so that they need not test for its end.
class AmpleInput : public Input {
 public:
  static constexpr std::size_t margin = 160;

  using Input::Input;
  static constexpr bool empty() { return false; }
  static constexpr std::size_t size(std::size_t /*wanted*/ = 0) { return 64; }
};

/// Like `star<Rule>`, but stops short of the text's end. `Rule` must read less than `AmpleInput::margin` bytes,
/// and so may have two scans. It gets a function of its own, and the part of the state that `Cursor` is.
/// Half of all the tests in the hot loop would otherwise be for the end of the input.
template <typename Rule, typename Cursor>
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
    Cursor cursor = state;
    const char* stop = begin + std::min(limit - begin, cursor.room_in_bytes());
    while (in.current() < stop &&
           Control<Rule>::template match<Apply, pegtl::rewind_mode::required, Action, Control>(in, cursor)) {
    }
    static_cast<Cursor&>(state) = cursor;
    return in.current();
  }
};

/// `seq<Rule, any>` for a rule that yields one token, and looks at the byte after it. The rule reads a word only the
/// first time.
template <typename Rule>
struct remembered {
  using rule_t = remembered;
  using subs_t = pegtl::type_list<Rule>;

  template <pegtl::apply_mode, pegtl::rewind_mode, template <typename...> class Action, template <typename...> class>
  static bool match(AmpleInput& in, TokenCursor& cursor) {
    const PackedBytes word(in.current());
    MoveTable::Entry& entry = cursor.entry_for(word);
    if (entry.key != word.key()) [[unlikely]] {
      if (!learn<Action>(entry, in.current(), cursor.language())) return false;
    }
    cursor.add_remembered({in.current(), word.length()}, entry);
    in.bump_in_this_line(word.length() + 1);
    return true;
  }

 private:
  template <template <typename...> class Action>
  [[gnu::noinline, gnu::flatten]] static bool learn(MoveTable::Entry& entry, const char* text,
                                                    const Language& language) {
    const PackedBytes word(text);
    Token token;
    TokenCursor cursor(text, language, token);
    AmpleInput in(text, text + sizeof(word.key()) + 1, "");
    if (!pegtl::parse<Rule, Action>(in, cursor) || token.span.length != word.length()) return false;
    entry = {word.key(), token.san, token.kind};
    return true;
  }
};

/// Printable ASCII without braces.
struct plain_text : scanned<plain_text> {
  static std::size_t length(std::string_view rest, const auto& /*state*/) {
    return static_cast<std::size_t>(find_plain_end(rest.data(), rest.data() + rest.size()) - rest.data());
  }
};

/// As much of that as a clock takes in ` [%clk 0:05:00] `. The processor can guess a fixed length and read on, where
/// it must wait for one that a scan works out.
struct clock_sized_text : scanned<clock_sized_text> {
  static std::size_t length(std::string_view rest, const auto& /*state*/) {
    return rest[16] == '}' && are_sixteen_plain(rest.data()) ? 16 : 0;
  }
};

// clang-format off
struct plain_value       : standard::string_text {};
struct usual_tag         : seq<not_at<string<'[', 'E', 'v', 'e', 'n', 't', ' ', '"'>>, one<'['>,
                               standard::tag_name, string<' ', '"'>, plain_value, string<'"', ']'>, at<one<'\n', '\r'>>> {};
struct usual_tags        : far_from_end<seq<opt<one<'\r'>>, one<'\n'>, usual_tag>, TagCursor> {};
// Move 1 and the `Event` tag may start the next game, which the productions must decide.
// Nothing here fails once it has yielded a token, for a token cannot be taken back.
struct fresh_move        : success {};
template <typename Else>
struct periods_or        : sor<seq<one<'.'>, sor<not_at<one<'.'>>, seq<string<'.', '.'>, not_at<one<'.'>>>>>, seq<digit, Else>> {};
struct later_digits      : periods_or<periods_or<pegtl::failure>> {};
struct short_move_number : sor<seq<range<'2', '9'>, periods_or<later_digits>>, seq<one<'1'>, digit, later_digits>> {};
struct spaced_move       : seq<fresh_move, recovery::extended_san, at<recovery::blank>> {};
struct plain_comment     : seq<one<'{'>, sor<seq<clock_sized_text, any>, seq<plain_text, one<'}'>>>> {};
struct usual_move        : seq<remembered<spaced_move>, opt<plain_comment, opt<one<' '>>>> {};
struct usual_ply         : sor<seq<at<range<'A', 'z'>>, usual_move>, one<'\n'>,
                               seq<short_move_number, sor<seq<one<' '>, opt<usual_move>>, opt<usual_move>>>,
                               recovery::blank> {};
struct usual_plies       : far_from_end<usual_ply, TokenCursor> {};
// clang-format on

}  // namespace pgnlint::reader

template <typename Name, typename Rule, typename Cursor>
struct tao::pegtl::analyze_traits<Name, pgnlint::reader::far_from_end<Rule, Cursor>>
    : analyze_traits<Name, typename star<Rule>::rule_t> {};

template <typename Name, typename Rule>
struct tao::pegtl::analyze_traits<Name, pgnlint::reader::remembered<Rule>> : analyze_seq_traits<Rule> {};
