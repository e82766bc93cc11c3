#include "table/condition.hpp"

#include <utf8proc.h>

#include <cstdlib>

#include "text/ordering.hpp"
#include "text/unicode.hpp"

namespace pgnlint::table {
namespace {

using Test = Condition::Test;

std::string case_folded(std::string_view utf8) {
  utf8proc_uint8_t* folded = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), static_cast<utf8proc_ssize_t>(utf8.size()),
                   &folded, static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(folded), static_cast<std::size_t>(size)};
}

bool is_date_separator(char c) { return c == '-' || c == '/'; }

bool is_date_without_periods(std::string_view text, const Column& column) {
  return text.size() > 4 && is_date_separator(text[4]) && column.is_tag() && column.name.ends_with("Date");
}

bool passes(Test test, std::string_view written, std::string_view value) {
  if (test == Test::contains) return written.find(value) != std::string_view::npos;
  if (test == Test::equals) {
    return written == value ||
           (text::is_number(value) && text::is_number(written) && text::compare_naturally(written, value) == 0);
  }
  const std::partial_ordering order = text::compare_naturally(written, value);
  if (order == 0) return test == Test::less_or_equal || test == Test::greater_or_equal;
  return test == Test::less || test == Test::less_or_equal ? order < 0 : order > 0;
}

}  // namespace

std::string_view comparable(std::string_view text, const Column& column, Test test, std::string& room) {
  if (!text::is_all_ascii(text))
    return room = test == Test::contains ? case_folded(text::to_utf8(text)) : text::to_utf8(text);
  const bool is_date = is_date_without_periods(text, column);
  if (test != Test::contains && !is_date) return text;
  if (text.data() != room.data()) room = text;
  if (is_date) std::replace_if(room.begin(), room.end(), is_date_separator, '.');
  if (test == Test::contains)
    std::transform(room.begin(), room.end(), room.begin(), [](char c) { return to_small(c); });
  return room;
}

bool Condition::holds(GameCells& cells) const {
  std::string room;
  return is_negated != std::any_of(comparisons.begin(), comparisons.end(), [&](const Comparison& each) {
           const std::string_view written =
               comparable(plain_text(each.column.of_game(cells), room), each.column, test, room);
           return std::any_of(each.values.begin(), each.values.end(),
                              [&](const std::string& value) { return passes(test, written, value); });
         });
}

}  // namespace pgnlint::table
