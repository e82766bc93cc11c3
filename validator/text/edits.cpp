#include "text/edits.hpp"

#include <algorithm>

namespace pgnlint::text {

void append_edited(std::string_view text, const Edits& edits, std::string& out) {
  std::size_t copied = 0;
  for (const TextEdit& edit : edits) {
    out.append(text.substr(copied, edit.span.offset - copied)).append(edit.text);
    copied = edit.span.end();
  }
  out.append(text.substr(copied));
}

std::string edited(std::string_view text, const Edits& edits) {
  std::string result;
  append_edited(text, edits, result);
  return result;
}

void add_edits(const Edits& edits, std::size_t offset, Edits& all) {
  for (const auto& [span, text] : edits)
    all.push_back({Span::between(offset + span.offset, offset + span.end()), text});
}

// Offsets count in the text between the two. Edits that touch there become one. A growth may wrap around below 0.
Edits combined(const Edits& first, const Edits& second, std::string_view result) {
  Edits both;
  auto one = first.begin();
  auto other = second.begin();
  std::size_t first_growth = 0;
  std::size_t second_growth = 0;
  const auto start_of_one = [&] { return one != first.end() ? one->span.offset + first_growth : SIZE_MAX; };
  const auto start_of_other = [&] { return other != second.end() ? std::size_t{other->span.offset} : SIZE_MAX; };
  for (std::size_t end = 0; (end = std::min(start_of_one(), start_of_other())) != SIZE_MAX;) {
    const std::size_t old_begin = end - first_growth;
    const std::size_t new_begin = end + second_growth;
    while (std::min(start_of_one(), start_of_other()) <= end) {
      const bool is_first = start_of_one() <= end;
      end = std::max(end, is_first ? start_of_one() + one->text.size() : std::size_t{other->span.end()});
      const TextEdit& edit = is_first ? *one++ : *other++;
      (is_first ? first_growth : second_growth) += edit.text.size() - edit.span.length;
    }
    both.push_back({Span::between(old_begin, end - first_growth),
                    std::string(result.substr(new_begin, end + second_growth - new_begin))});
  }
  return both;
}

}  // namespace pgnlint::text
