#include "annotations/clocks.hpp"

#include "annotations/comment_cursor.hpp"
#include "annotations/time_control.hpp"

namespace pgnlint::annotations {
namespace {

using text::Decimal;

struct WrittenTime {
  std::int64_t whole = 0;
  std::string_view fraction{};
  int parts = 0;
};

std::optional<WrittenTime> take_time(CommentCursor& cursor, bool takes_comma = false) {
  WrittenTime time;
  do {
    const auto part = cursor.take_number();
    if (!part || (time.parts > 0 && *part > 59)) return std::nullopt;
    time.whole = time.whole * 60 + *part;
  } while (++time.parts < 3 && cursor.take(":"));
  if (!cursor.take(".") && !(takes_comma && cursor.take(","))) return time;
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

std::optional<WrittenTime> time_in(std::string_view text) {
  CommentCursor cursor(text);
  const auto time = take_time(cursor, true);
  return cursor.is_at_end() ? time : std::nullopt;
}

/// Lichess reads `2:10.33` as 2:10:33.
std::optional<Decimal> as_hours_and_minutes(const WrittenTime& time) {
  const auto seconds = static_cast<std::int64_t>(move_number_value(time.fraction));
  if (!time.fraction.empty() && (time.fraction.size() != 2 || seconds > 59)) return std::nullopt;
  return Decimal{time.whole * 60 + seconds};
}

}  // namespace

bool is_time(std::string_view text) { return time_in(text).has_value(); }

std::optional<Command> find_clock(std::string_view comment) {
  const auto clock = find_command(comment, Command::Kind::clock);
  return clock ? clock : find_command(comment, Command::Kind::centisecond_clock);
}

ClockReader::Unit ClockReader::unit_of_short_clocks() const {
  constexpr std::int64_t far = 4;
  constexpr std::size_t early_plies = 20;
  const TimeControl control = read_time_control(time_control_);
  const std::int64_t base = control.base_seconds.value_or(Decimal()).whole;
  std::int64_t most_time = base + 40 * control.increment_seconds.value_or(Decimal()).whole;
  std::int64_t expected = 0;           // What the first short clock should be near.
  std::vector<std::int64_t> as_hours;  // The short clocks, in seconds.
  std::size_t plies = std::size_t{2} * (first_move_ - 1);
  bool is_early = false;
  for (const Token& token : section_.tokens) {
    if (token.is_move()) ++plies;
    const auto clock = find_command(token.is_comment() ? section_.text_of(token) : "", Command::Kind::clock);
    const WrittenTime time = (clock ? time_in(clock->operands) : std::nullopt).value_or(WrittenTime());
    if (time.parts == 3) most_time = std::max(most_time, time.whole);
    if (time.parts == 3 && (as_hours.empty() || expected == 0)) expected = time.whole;
    if (time.parts != 2 || time.whole == 0) continue;
    if (!as_hours_and_minutes(time)) return Unit::minutes;  // `0:05.3`
    if (as_hours.empty()) is_early = plies <= early_plies;
    as_hours.push_back(time.whole * 60);
  }
  if (as_hours.empty()) return Unit::minutes;
  // `3:00` in a game of three minutes.
  if (most_time > 0 && *std::max_element(as_hours.begin(), as_hours.end()) > far * most_time) return Unit::minutes;
  // `1:30` beside `1:31:00`, or at the start of a game of 90 minutes.
  if (expected == 0 && is_early) expected = base;
  return expected <= far * as_hours.front() && as_hours.front() <= far * expected ? Unit::hours : Unit::unknown;
}

std::optional<Decimal> ClockReader::seconds_left(std::string_view comment, const std::function<Unit()>& unit) {
  if (const auto seconds = usual_clock(comment)) return seconds;
  const auto command = find_clock(comment);
  if (!command) return time_left(comment);
  const auto time = time_in(command->operands);
  if (!time) return std::nullopt;
  if (command->kind() == Command::Kind::centisecond_clock) {
    if (time->parts > 1 || !time->fraction.empty()) return std::nullopt;
    return Decimal{time->whole / 100, time->whole % 100 * (Decimal::one / 100)};
  }
  const Decimal seconds = Decimal::of(time->whole, time->fraction);
  if (time->parts != 2 || seconds == Decimal()) return seconds;
  if (unit() == Unit::unknown) return std::nullopt;
  return unit() == Unit::hours ? as_hours_and_minutes(*time) : seconds;
}

}  // namespace pgnlint::annotations
