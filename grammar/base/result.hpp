#pragma once

#include <cstdint>
#include <string_view>

namespace pgnlint {
inline namespace base {

enum class Result : std::uint8_t { unknown, white_wins, black_wins, draw };

constexpr std::string_view to_string(Result result) {
  switch (result) {
    case Result::white_wins:
      return "1-0";
    case Result::black_wins:
      return "0-1";
    case Result::draw:
      return "1/2-1/2";
    case Result::unknown:
      break;
  }
  return "*";
}

struct WrittenResult {
  Result result = Result::unknown;  // Unknown for a double forfeit, which PGN cannot say.
  bool forfeit = false;
  bool is_uneven = false;  // `1/2-0` or `0-1/2`, which PGN cannot say either.
  constexpr bool operator==(const WrittenResult&) const = default;
};

}  // namespace base
}  // namespace pgnlint
