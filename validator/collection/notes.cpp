#include "collection/notes.hpp"

#include <algorithm>

#include "collection/digest.hpp"
#include "text/unicode.hpp"

namespace pgnlint::collection {

std::uint64_t digest_of_notes(const game::Game& game, writer::Stripped stripped) {
  using Kind = game::Event::Kind;
  std::optional<Digest> digest;
  std::uint64_t main_line_plies = 0;
  std::size_t depth = 0;
  const auto add = [&](Kind kind, std::uint64_t value) {
    digest = digest.value_or(Digest()).add(main_line_plies << 8U | index_of(kind)).add(value);
  };
  const auto add_words = [&](Kind kind, std::string_view text) {
    while (!(text = trim(text)).empty()) {
      const std::string_view word(text.begin(), std::find_if(text.begin(), text.end(), is_blank));
      text::for_each_character(word, [&](char32_t code) { add(kind, code); });
      add(kind, ' ');
      text.remove_prefix(word.size());
    }
  };
  const auto take = [&](const game::Event& event) {
    if (event.kind == Kind::move && depth == 0) ++main_line_plies;
    if (event.kind == Kind::open || event.kind == Kind::close)
      add(event.kind, event.kind == Kind::open ? ++depth : --depth);
    if (event.kind == Kind::nag) add(event.kind, event.number);
    if (depth > 0 && (event.kind == Kind::move || event.kind == Kind::word)) add_words(Kind::move, event.text);
    if (event.is_comment() || event.kind == Kind::aside) add_words(Kind::comment, event.text);
    if (event.kind == Kind::escape_line) add_words(Kind::comment, event.text.substr(1));
    if (event.kind == Kind::end && event.text != to_string(game.result)) add_words(Kind::comment, "forfeit");
  };
  for_each_event(game, writer::stripping(stripped, take));
  return digest ? digest->value() | 1U : 0;
}

}  // namespace pgnlint::collection
