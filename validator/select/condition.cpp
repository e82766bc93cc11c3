#include "select/condition.hpp"

#include "annotations/tag_values.hpp"
#include "fields/normal_forms.hpp"
#include "text/escape.hpp"
#include "text/ordering.hpp"
#include "text/unicode.hpp"

namespace pgnlint::select {
namespace {

using Test = Condition::Test;

bool is_date_separator(char c) { return c == '-' || c == '/'; }

bool satisfies(std::partial_ordering order, Test test) {
  if (std::is_eq(order)) return test == Test::equals || test == Test::less_or_equal || test == Test::greater_or_equal;
  if (std::is_lt(order)) return test == Test::less || test == Test::less_or_equal;
  return std::is_gt(order) && (test == Test::greater || test == Test::greater_or_equal);
}

/// With the digits of `filler` in place of each `?`, and of the `00` that some write for a month or a day.
std::string filled(std::string_view date, std::string_view filler) {
  std::string whole = text::replaced(std::string(date), ".00", ".??");
  for (std::size_t i = 0; i < std::min(whole.size(), filler.size()); ++i) {
    if (whole[i] == '?') whole[i] = filler[i];
  }
  return whole;
}

constexpr std::string_view first_day = "?000.01.01";
constexpr std::string_view last_day = "?999.12.31";

/// A year or a month with the rest of `day`.
std::string completed(std::string_view date, std::string_view day) {
  const auto periods = static_cast<std::size_t>(std::count(date.begin(), date.end(), '.'));
  return std::string(date).append(day.substr(periods < 2 ? 4 + 3 * periods : day.size()));
}

/// A year, a month and `1960.??.??` each stand for all their days, and all of the date's must pass.
bool date_passes(Test test, std::string_view date, std::string_view bound) {
  const bool takes_last_day = test == Test::less_or_equal || test == Test::greater;
  const std::string limit = completed(bound, takes_last_day ? last_day : first_day);
  const auto passes_on = [&](std::string_view day) {
    const std::string written = completed(filled(date, day), day);
    return starts_with_year(written) &&
           satisfies(text::compare_naturally(written, filled(limit, takes_last_day ? last_day : first_day)), test);
  };
  return passes_on(first_day) && passes_on(last_day);
}

bool passes(Test test, Condition::Kind kind, std::string_view written, const Condition::Operand& value) {
  if (test == Test::contains) return written.find(value.text) != std::string_view::npos;
  if (value.is_number && text::is_number(written)) return satisfies(text::compare_numbers(written, value.text), test);
  if (kind == Condition::Kind::date) return date_passes(test, written, value.text);
  return satisfies(text::compare_naturally(written, value.text), test);
}

bool is_listed(const Condition::Comparison& list, std::string_view written) {
  if (list.texts.contains(std::string(written))) return true;
  if (list.keys.empty()) return false;
  if (list.kind == Condition::Kind::any)
    return text::is_number(written) && list.keys.contains(text::shortest_number(written));
  std::string key = text::without_leading_zeros(written);
  // A day is also one of its month and its year.
  while (!list.keys.contains(key) && list.kind == Condition::Kind::date && key.find('.') != std::string::npos)
    key.erase(key.rfind('.'));
  return list.keys.contains(key);
}

bool text_passes(const Condition::Comparison& comparison, Test test, std::string_view written) {
  if (test == Test::equals) return is_listed(comparison, written);
  return std::any_of(comparison.values.begin(), comparison.values.end(),
                     [&](const Condition::Operand& value) { return passes(test, comparison.kind, written, value); });
}

/// A list passes if one of its items does.
bool value_passes(const Condition::Comparison& comparison, Test test, const fields::Value& value) {
  std::string room;
  const auto written_form = [&](const fields::Value& each) {
    return trim(comparable(fields::plain_text(each, room), comparison.kind, test, room));
  };
  if (const auto* texts = std::get_if<fields::Texts>(&value)) {
    return std::any_of(texts->begin(), texts->end(), [&](const std::string& each) {
      return text_passes(comparison, test, written_form(fields::Text{each}));
    });
  }
  std::string_view written = written_form(value);
  if (std::holds_alternative<fields::Numbers>(value) || std::holds_alternative<fields::SafeList>(value) ||
      std::holds_alternative<fields::Squares>(value)) {
    for (std::size_t end = written.find(' '); end != std::string_view::npos; end = written.find(' ')) {
      if (text_passes(comparison, test, written.substr(0, end))) return true;
      written.remove_prefix(end + 1);
    }
  }
  return text_passes(comparison, test, written);
}

}  // namespace

void Condition::Comparison::add(Operand value, Test wanted) {
  if (wanted != Test::equals) return values.push_back(std::move(value));
  if (value.is_number) keys.insert(text::shortest_number(value.text));
  if (kind == Kind::round || kind == Kind::date) keys.insert(text::without_leading_zeros(value.text));
  texts.insert(std::move(value.text));
}

bool starts_with_year(std::string_view date) {
  const std::string_view year = date.substr(0, date.find('.'));
  return year.size() == 4 && annotations::is_integer(year);
}

std::string_view comparable(std::string_view text, Condition::Kind kind, Test test, std::string& room) {
  if (kind == Condition::Kind::notation) return text;
  if (!text::is_all_ascii(text))
    return room = test == Test::contains ? fields::case_folded(text::to_utf8(text)) : text::to_utf8(text);
  const bool is_date = kind == Condition::Kind::date && text.size() > 4 && is_date_separator(text[4]);
  if (test != Test::contains && !is_date) return text;
  if (text.data() != room.data()) room = text;
  if (is_date) std::replace_if(room.begin(), room.end(), is_date_separator, '.');
  if (test == Test::contains)
    std::transform(room.begin(), room.end(), room.begin(), [](char c) { return to_small(c); });
  return room;
}

Condition::Kind kind_of(const fields::Column& column) {
  if (column.known_tag == game::TagName::round) return Condition::Kind::round;
  if (column.is_tag() ? column.known_tag == game::TagName::fen : column.field->is_notation)
    return Condition::Kind::notation;
  const std::string_view name = column.name;
  const bool is_date = column.is_tag() && name.size() >= 4 && same_ignoring_case(name.substr(name.size() - 4), "Date");
  return is_date ? Condition::Kind::date : Condition::Kind::any;
}

bool Condition::is_about_position() const {
  return std::any_of(comparisons.begin(), comparisons.end(),
                     [](const Comparison& each) { return each.column.belongs_to_position(); });
}

bool Condition::holds(fields::GameCells& cells) const {
  return is_negated != std::any_of(comparisons.begin(), comparisons.end(), [&](const Comparison& each) {
           return value_passes(each, test, each.column.of_game(cells));
         });
}

bool Condition::holds(fields::PositionCells& cells) const {
  return is_negated != std::any_of(comparisons.begin(), comparisons.end(), [&](const Comparison& each) {
           return value_passes(each, test, each.column.of_position(cells));
         });
}

}  // namespace pgnlint::select
