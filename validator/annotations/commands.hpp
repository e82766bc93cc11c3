#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// The `[%name operands]` in comments that pgnlint knows (PGN Supplement, section 3).
namespace pgnlint::annotations {

struct Command {
  enum class Kind : std::uint8_t { clock, move_time, evaluation, squares, arrows };
  enum class Flaw : std::uint8_t { none, capitals, no_space, operands, unclosed };

  Kind kind;
  Flaw flaw;
  std::string_view text;  // From its `[`.
};

std::string_view name_of(Command::Kind kind);

/// Takes the text up to the end of the next known command off the comment.
std::optional<Command> take_command(std::string_view& comment);

}  // namespace pgnlint::annotations
