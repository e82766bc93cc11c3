#include "annotations/commands.hpp"

#include <array>

#include "annotations/comment_cursor.hpp"

namespace pgnlint::annotations {
namespace {

constexpr std::array<std::string_view, 5> command_names{"clk", "emt", "eval", "csl", "cal"};

/// `1:24:55.5`, `24:55` or `55`.
bool is_time_operand(CommentCursor cursor) {
  if (!cursor.take_number()) return false;
  for (int part = 1; part < 3 && cursor.take(":"); ++part) {
    const std::string_view digits = cursor.take_digits();
    if (digits.empty() || digits.size() > 2 || move_number_value(digits) > 59) return false;
  }
  if (cursor.take(".") && cursor.take_all_digits() == 0) return false;
  return cursor.is_at_end();
}

/// `-0.25`, `#-3` or `25,18`. Chess Forge writes a bare `#` for a mate on the board.
bool is_score_operand(CommentCursor cursor) {
  const auto take_sign = [&] { return cursor.take("+") || cursor.take("-"); };
  take_sign();
  if (cursor.take("#") || cursor.take("M")) {
    if (cursor.is_at_end()) return true;
    take_sign();
    if (cursor.take_all_digits() == 0) return false;
  } else {
    const std::size_t whole_digits = cursor.take_all_digits();
    if ((cursor.take(".") ? cursor.take_all_digits() : whole_digits) == 0) return false;
  }
  cursor.take_blanks();
  if (!cursor.take(",")) return cursor.is_at_end();
  cursor.take_blanks();
  return cursor.take_number() && cursor.is_at_end();
}

/// A list such as `Gd4,Re5`, with so many squares after each color. ChessBase has the last two colors.
bool is_drawing(std::string_view list, std::size_t squares) {
  for (bool has_more = true; has_more;) {
    const std::size_t comma = list.find(',');
    const std::string_view shape = trim(list.substr(0, comma));
    if (shape.size() != 1 + 2 * squares || std::string_view("RGBYOC").find(shape[0]) == std::string_view::npos)
      return false;
    for (std::size_t at = 1; at < shape.size(); at += 2) {
      if (shape[at] < 'a' || shape[at] > 'h' || shape[at + 1] < '1' || shape[at + 1] > '8') return false;
    }
    has_more = comma != std::string_view::npos;
    list.remove_prefix(comma + 1);
  }
  return true;
}

bool are_operands_of(Command::Kind kind, std::string_view operands) {
  switch (kind) {
    case Command::Kind::clock:
    case Command::Kind::move_time:
      return is_time_operand(CommentCursor(operands));
    case Command::Kind::evaluation:
      return is_score_operand(CommentCursor(operands));
    case Command::Kind::squares:
      return is_drawing(operands, 1);
    case Command::Kind::arrows:
      break;
  }
  return is_drawing(operands, 2);
}

}  // namespace

std::string_view name_of(Command::Kind kind) { return command_names[index_of(kind)]; }

std::optional<Command> take_command(std::string_view& comment) {
  for (std::size_t at = comment.find("[%"); at != std::string_view::npos; at = comment.find("[%")) {
    const std::string_view start = comment.substr(at);
    comment = start.substr(2);
    const std::string_view name(comment.begin(), std::find_if_not(comment.begin(), comment.end(), is_letter));
    const auto known = std::find_if(command_names.begin(), command_names.end(),
                                    [&](std::string_view each) { return same_ignoring_case(each, name); });
    comment.remove_prefix(name.size());
    if (known == command_names.end() || comment.starts_with('_')) continue;
    const auto kind = static_cast<Command::Kind>(known - command_names.begin());
    const std::string_view operands = comment.substr(0, comment.find_first_of("[]"));
    comment.remove_prefix(operands.size());
    const bool is_closed = comment.starts_with(']');
    const Command::Flaw flaw = !is_closed                         ? Command::Flaw::unclosed
                               : name != *known                   ? Command::Flaw::capitals
                               : !are_operands_of(kind, operands) ? Command::Flaw::operands
                               : !is_blank(operands.front())      ? Command::Flaw::no_space
                                                                  : Command::Flaw::none;
    return Command{kind, flaw, trim_end(start.substr(0, 2 + name.size() + operands.size() + (is_closed ? 1 : 0)))};
  }
  return std::nullopt;
}

}  // namespace pgnlint::annotations
