#pragma once

#include <charconv>
#include <compare>
#include <cstdint>
#include <string_view>

namespace pgnlint::text {

/// A number from 0 up with at most twelve places, which a `double` would not give back as it was written.
struct Decimal {
  static constexpr std::int64_t one = 1'000'000'000'000;
  static constexpr std::size_t max_bytes = 33;

  std::int64_t whole = 0;
  std::int64_t trillionths = 0;

  /// `places` are the digits after the point.
  static constexpr Decimal of(std::int64_t whole, std::string_view places) {
    Decimal number{whole};
    std::int64_t unit = one;
    for (const char digit : places) number.trillionths += (digit - '0') * (unit /= 10);
    return number;
  }

  constexpr std::int64_t nearest_thousandths() const {
    return whole * 1000 + (trillionths + one / 2000) / (one / 1000);
  }

  /// Up to 15 digits, the same that a JSON reader makes of `write`, for only the division rounds.
  double nearest_double() const {
    std::int64_t unit = one;
    std::int64_t fraction = trillionths;
    for (; unit > 1 && fraction % 1000 == 0; unit /= 1000) fraction /= 1000;
    const auto scale = static_cast<double>(unit);
    return (static_cast<double>(whole) * scale + static_cast<double>(fraction)) / scale;
  }

  /// Without trailing zeros. Returns the end. `out` must have `max_bytes` of room.
  char* write(char* out) const {
    out = std::to_chars(out, out + max_bytes, whole).ptr;
    if (trillionths == 0) return out;
    *out++ = '.';
    for (std::int64_t rest = trillionths; rest != 0; rest = rest * 10 % one)
      *out++ = static_cast<char>('0' + rest * 10 / one);
    return out;
  }

  constexpr auto operator<=>(const Decimal&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

}  // namespace pgnlint::text
