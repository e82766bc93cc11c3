#include "editing/remedy_titles.hpp"

#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::editing {

using text::backticked;

std::string fix_title(const Finding& finding, std::string_view old_text) {
  const Fix& fix = *finding.fix;
  const Edit& first = fix.edits.front();
  const bool is_plain =
      fix.edits.size() == 1 && (first.replacement + std::string(old_text)).find_first_of("\r\n") == std::string::npos;
  const std::string title = !is_plain                   ? "Fix " + finding.rule
                            : first.replacement.empty() ? "Remove " + backticked(old_text)
                            : old_text.empty()          ? "Insert " + backticked(first.replacement)
                                                        : "Write " + backticked(first.replacement);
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
