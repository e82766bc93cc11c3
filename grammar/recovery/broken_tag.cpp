#include "recovery/broken_tag.hpp"

#include "recovery/tag.hpp"

namespace pgnlint::recovery {
namespace {

template <typename Rule>
bool holds(std::string_view text) {
  return starts_with<until<Rule, any_character>>(text);
}

void diagnose_value(Tag& tag, std::string_view section) {
  std::string_view value = tag.value.in(section);
  if (value.size() >= 2 && value.front() == '"' && value.find('"', 1) == value.size() - 1) {
    tag.faults.add(TagFault::doubled_quotes);
    value = value.substr(1, value.size() - 2);
    tag.value = Span::of(value, section);
  }
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '"') tag.faults.add(TagFault::bare_quote);
    if (is_line_end(value[i])) tag.faults.add(TagFault::line_end_in_value);
    if (value[i] != '\\') continue;
    if (starts_with<standard::string_escape>(value.substr(i))) {
      ++i;
    } else {
      tag.faults.add(TagFault::stray_backslash);
    }
  }
}

}  // namespace

std::optional<Span> peek_tag_name(std::string_view text) {
  std::string_view rest = text.substr(0, 2048);
  take<seq<opening_brackets, blanks>>(rest);
  const std::string_view name = take<sor<quoted_name, name_word>>(rest);
  return name.empty() ? std::nullopt : std::optional(Span::of(name, text));
}

Tag diagnose_broken_tag(Tag tag, std::string_view section) {
  const auto between = [&](std::size_t begin, std::size_t end) { return section.substr(begin, end - begin); };
  const std::string_view opening = between(tag.span.offset, tag.name.offset);
  const std::string_view middle = between(tag.name.end(), tag.value.offset);
  const std::string_view closing = section.substr(tag.value.end());
  tag.faults = {};
  tag.span = Span::between(tag.span.offset, std::max(tag.span.end(), tag.value.end()));

  if (opening.empty()) tag.faults.add(TagFault::no_opening_bracket);
  if (!closing.ends_with(']')) tag.faults.add(TagFault::no_closing_bracket);
  if (opening.starts_with("[[") || closing.ends_with("]]")) tag.faults.add(TagFault::doubled_bracket);
  if (!is_wholly<standard::tag_name>(tag.name.in(section))) tag.faults.add(TagFault::name_spelling);

  const bool opened = holds<quote>(middle);
  const bool closed = holds<quote>(closing);
  if (!opened) tag.faults.add(closed ? TagFault::no_opening_quote : TagFault::no_quotes);
  if (opened && !closed) tag.faults.add(TagFault::no_closing_quote);
  if ((opened && !middle.ends_with('"')) || (closed && !closing.starts_with('"'))) {
    tag.faults.add(TagFault::other_quotes);
  }
  diagnose_value(tag, section);
  if (tag.faults.empty()) tag.faults.add(TagFault::separator);
  return tag;
}

}  // namespace pgnlint::recovery
