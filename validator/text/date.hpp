#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pgnlint::text {

/// `YYYY.MM.DD`, where any digit may be `?` (PGN standard, 8.1.1.3).
bool has_date_form(std::string_view value);
/// For a value in that form: whether the calendar has such a day.
bool date_exists(std::string_view date);

struct DateReadings {
  std::vector<std::string> dates{};  // Those that exist, in the standard's form.
  std::string with_month_last{};     // For `2013.24.7`, which does not exist as it stands.
  bool looks_like_date = false;
  bool has_more_text = false;  // Such as a time of day.
};

/// What a date in another spelling can mean.
DateReadings read_date(std::string_view value);

}  // namespace pgnlint::text
