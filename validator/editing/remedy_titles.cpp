#include "editing/remedy_titles.hpp"

#include "base/characters.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::editing {

namespace {

using text::backticked;

/// Blanks would not show between backticks.
std::string in_words(std::string_view text) {
  if (!trim(text).empty())
    return backticked(text.find_first_of("\r\n") == std::string_view::npos ? std::string(trim(text))
                                                                           : text::with_single_spaces(text));
  if (text.find_first_of("\r\n") != std::string_view::npos) return "a line break";
  return text.size() == 1 ? "a space" : "spaces";
}

struct Deed {
  std::string_view verb;
  std::string object;

  bool operator==(const Deed&) const = default;
};

Deed deed_of(std::string_view old_text, std::string_view new_text) {
  if (new_text.empty() || (trim(new_text).empty() && text::is_all_ascii(old_text) && !trim(old_text).empty()))
    return {"remove", in_words(old_text)};
  return {old_text.empty() ? "insert" : "write", in_words(new_text)};
}

}  // namespace

std::string fix_title(const Fix& fix, const std::vector<std::string>& old_texts) {
  std::string title;
  Deed last;
  for (std::size_t i = 0; i < old_texts.size(); ++i) {
    const Deed deed = deed_of(old_texts[i], fix.edits[i].replacement);
    if (deed == last) continue;
    if (i > 0) title += " and ";
    title += deed.verb == last.verb ? deed.object : text::phrase("{} {}", deed.verb, deed.object);
    last = deed;
  }
  title.front() = static_cast<char>(title.front() - 'a' + 'A');
  if (fix.edits.size() > old_texts.size()) title += ", and so on";
  return fix.safe ? title : title + ", which could hide a slip";
}

std::string suggestion_title(const Suggestion& suggestion) {
  const std::string old_text = backticked(suggestion.original);
  const std::string new_text = backticked(trim(suggestion.replacement));
  return text::phrase("{} in line {}",
                      suggestion.original.empty()      ? "Insert " + new_text
                      : suggestion.replacement.empty() ? "Remove " + old_text
                                                       : text::phrase("Change {} to {}", old_text, new_text),
                      suggestion.start.line);
}

}  // namespace pgnlint::editing
