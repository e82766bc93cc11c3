#pragma once

#include <string_view>

// The forms that the PGN standard gives to the values of tags (sections 8.1.1 and 9).
namespace pgnlint::text {

bool is_integer(std::string_view value);
bool is_round(std::string_view value);
bool is_eco_code(std::string_view value);
bool is_time_of_day(std::string_view value);
bool is_time_control(std::string_view value);
/// In any case, since Lichess writes `Normal`.
bool is_termination(std::string_view value);

}  // namespace pgnlint::text
