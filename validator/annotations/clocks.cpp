#include "annotations/clocks.hpp"

#include "annotations/commands.hpp"
#include "annotations/comment_cursor.hpp"

namespace pgnlint::annotations {
namespace {

using text::Decimal;

struct WrittenTime {
  std::int64_t whole = 0;
  std::string_view fraction{};
  int parts = 0;
};

std::optional<WrittenTime> take_time(CommentCursor& cursor) {
  WrittenTime time;
  do {
    const auto part = cursor.take_number();
    if (!part || (time.parts > 0 && *part > 59)) return std::nullopt;
    time.whole = time.whole * 60 + *part;
  } while (++time.parts < 3 && cursor.take(":"));
  if (!cursor.take(".")) return time;
  time.fraction = cursor.take_digits();
  cursor.take_all_digits();
  return time.fraction.empty() ? std::nullopt : std::optional(time);
}

std::optional<Decimal> time_left(std::string_view comment) {
  auto cursor = CommentCursor::after_key(comment, "tl=");
  const auto time = cursor ? take_time(*cursor) : std::nullopt;
  if (!time) return std::nullopt;
  const bool is_in_seconds = cursor->take("s") || time->parts == 3;
  if (!cursor->is_at_word_end()) return std::nullopt;
  if (is_in_seconds) return Decimal::of(time->whole, time->fraction);
  // Only TCEC's other keys tell that a bare number counts milliseconds.
  const bool is_tcec = CommentCursor::after_key(comment, "d=") || CommentCursor::after_key(comment, "mt=");
  if (!is_tcec || time->parts > 1 || !time->fraction.empty()) return std::nullopt;
  return Decimal{time->whole / 1000, time->whole % 1000 * (Decimal::one / 1000)};
}

/// Just `[%clk 0:03:00]`, as after each move of an online game.
std::optional<Decimal> usual_clock(std::string_view comment) {
  constexpr std::string_view form = "[%clk 0:00:00]";
  if (comment.size() != form.size() || !comment.starts_with(form.substr(0, 6))) return std::nullopt;
  const bool fits = comment[7] == ':' && comment[10] == ':' && comment[13] == ']' && is_digit(comment[6]) &&
                    is_digit(comment[8]) && is_digit(comment[9]) && is_digit(comment[11]) && is_digit(comment[12]);
  const auto digit = [&](std::size_t at) { return std::int64_t{comment[at]} - '0'; };
  if (!fits || digit(8) > 5 || digit(11) > 5) return std::nullopt;
  return Decimal{digit(6) * 3600 + digit(8) * 600 + digit(9) * 60 + digit(11) * 10 + digit(12)};
}

}  // namespace

std::optional<Decimal> seconds_in(std::string_view time) {
  CommentCursor cursor(time);
  const auto written = take_time(cursor);
  return written && cursor.is_at_end() ? std::optional(Decimal::of(written->whole, written->fraction)) : std::nullopt;
}

std::optional<Decimal> clock_seconds(std::string_view comment) {
  if (const auto seconds = usual_clock(comment)) return seconds;
  const auto command = find_command(comment, Command::Kind::clock);
  return command ? seconds_in(command->operands) : time_left(comment);
}

}  // namespace pgnlint::annotations
