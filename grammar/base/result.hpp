#pragma once

#include <cstdint>
#include <optional>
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

/// The result that the text is, in the standard's spelling.
constexpr std::optional<Result> standard_result_in(std::string_view text) {
  if (text.size() == 3 && text[1] == '-' && text[0] == '1' && text[2] == '0') return Result::white_wins;
  if (text.size() == 3 && text[1] == '-' && text[0] == '0' && text[2] == '1') return Result::black_wins;
  if (text.size() == 7 && std::char_traits<char>::compare(text.data(), "1/2-1/2", 7) == 0) return Result::draw;
  return text.size() == 1 && text[0] == '*' ? std::optional(Result::unknown) : std::nullopt;
}

struct WrittenResult {
  Result result = Result::unknown;  // Unknown for a double forfeit, which PGN cannot say.
  bool forfeit = false;
  bool is_uneven = false;  // `1/2-0` or `0-1/2`, which PGN cannot say either.
  constexpr bool operator==(const WrittenResult&) const = default;
};

}  // namespace base
}  // namespace pgnlint
