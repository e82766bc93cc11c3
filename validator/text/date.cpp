#include "text/date.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

#include "base/characters.hpp"

namespace pgnlint::text {
namespace {

bool is_date_digit(char c) { return is_digit(c) || c == '?'; }

/// `unknown` if a digit is `?`.
unsigned value_or(std::string_view digits, unsigned unknown) {
  unsigned value = 0;
  for (const char digit : digits) {
    if (!is_digit(digit)) return unknown;
    value = value * 10 + static_cast<unsigned>(digit - '0');
  }
  return value;
}

std::optional<unsigned> month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                    "may",       "june",     "july",     "august",
                                                    "september", "october",  "november", "december"};
  for (unsigned month = 0; month < months.size(); ++month) {
    if (word.size() >= 3 && same_ignoring_case(word, months[month].substr(0, word.size()))) return month + 1;
  }
  return std::nullopt;
}

std::string two_places(std::string_view digits) {
  if (digits.find_first_not_of("0?") == std::string_view::npos) return "??";
  return std::string(digits.size() == 1 ? "0" : "").append(digits);
}

struct DateParts {
  std::vector<std::string> numbers;
  std::optional<std::size_t> named_month;  // Its place among the numbers.
  bool has_more_text = false;
};

DateParts split(std::string_view value) {
  DateParts parts;
  while (!value.empty() && parts.numbers.size() < 3) {
    const auto length_of = [&](auto belongs) {
      return static_cast<std::size_t>(std::find_if_not(value.begin(), value.end(), belongs) - value.begin());
    };
    const std::string_view number = value.substr(0, length_of(is_date_digit));
    const std::string_view word = value.substr(0, length_of(is_letter));
    if (number.size() == 8 && parts.numbers.empty()) {
      parts.numbers = {std::string(number.substr(0, 4)), std::string(number.substr(4, 2)),
                       std::string(number.substr(6))};
    } else if (!number.empty()) {
      parts.numbers.emplace_back(number);
    } else if (const auto month = month_named(word)) {
      parts.named_month = parts.numbers.size();
      parts.numbers.push_back(std::to_string(*month));
    } else if (!word.empty() && word != "st" && word != "nd" && word != "rd" && word != "th") {
      parts.has_more_text = true;
    }
    value.remove_prefix(std::max({number.size(), word.size(), std::size_t{1}}));
  }
  parts.has_more_text |= value.find_first_not_of(" .") != std::string_view::npos;
  return parts;
}

}  // namespace

bool has_date_form(std::string_view value) {
  if (value.size() != 10 || value[4] != '.' || value[7] != '.') return false;
  const auto are_digits = [&](auto... places) { return (is_date_digit(value[places]) && ...); };
  return are_digits(0U, 1U, 2U, 3U, 5U, 6U, 8U, 9U);
}

bool date_exists(std::string_view date) {
  constexpr unsigned some_leap_year = 2000;
  const std::chrono::year year(static_cast<int>(value_or({date.data(), 4}, some_leap_year)));
  const std::chrono::month month(value_or({date.data() + 5, 2}, 1));
  return (year / month / std::chrono::day(value_or({date.data() + 8, 2}, 1))).ok();
}

DateReadings read_date(std::string_view value) {
  const DateParts parts = split(value);
  const std::vector<std::string>& numbers = parts.numbers;
  DateReadings readings{.has_more_text = parts.has_more_text};
  const auto add = [&](std::string year, std::string_view month, std::string_view day) {
    if (year.find_first_not_of('?') == std::string::npos || year == "0000") year = "????";
    const std::string date = year + '.' + two_places(month) + '.' + two_places(day);
    if (!has_date_form(date)) return;
    readings.looks_like_date = true;
    if (const std::string swapped = year + '.' + two_places(day) + '.' + two_places(month); date_exists(swapped))
      readings.with_month_last = swapped;
    if (date_exists(date) && std::find(readings.dates.begin(), readings.dates.end(), date) == readings.dates.end()) {
      readings.dates.push_back(date);
    }
  };
  if (numbers.size() == 1) add(numbers[0], "?", "?");
  if (numbers.size() == 2) {
    add(numbers[0], numbers[1], "?");
    add(numbers[1], numbers[0], "?");
  }
  if (numbers.size() == 3 && numbers[2].size() <= 2) add(numbers[0], numbers[1], numbers[2]);
  if (numbers.size() == 3 && numbers[2].size() == 4) {
    if (parts.named_month != 0U) add(numbers[2], numbers[1], numbers[0]);
    if (parts.named_month != 1U) add(numbers[2], numbers[0], numbers[1]);
  }
  return readings;
}

}  // namespace pgnlint::text
