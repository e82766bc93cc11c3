#include "game/position_line.hpp"

#include "base/characters.hpp"
#include "game/setup.hpp"
#include "reader/read_result.hpp"

namespace pgnlint::game {

bool apply_counter(const Game& game, const reader::EpdOperation& operation, chess::Position& position) {
  const std::string_view opcode = game.text_of(operation.opcode);
  if (opcode != "hmvc" && opcode != "fmvn") return true;
  const std::string_view digits = operation.operands.size() == 1 ? game.text_of(operation.operands[0]) : "";
  if (digits.empty() || digits.size() > reader::most_counter_digits ||
      !std::all_of(digits.begin(), digits.end(), is_digit))
    return false;
  (opcode == "hmvc" ? position.halfmove_clock : position.fullmove_number) =
      static_cast<std::uint32_t>(move_number_value(digits));
  return true;
}

void set_up_from_line(Game& game, std::optional<Variant> named) {
  const std::string_view text = trim_end(game.section.text);
  game.epd = reader::read_position_line(text);
  const std::size_t semicolon = text.find(';');
  if (game.section.format == reader::Format::epd ||
      (!game.epd.operations.empty() && semicolon != std::string_view::npos)) {
    set_up_from_fen(game, game.epd.fen, FenKind::epd, named);
  } else {
    game.epd = {};
    set_up_from_fen(game, Span::of(trim(text.substr(0, semicolon)), text), FenKind::alone, named);
  }
  if (!game.start) return;
  for (const reader::EpdOperation& operation : game.epd.operations) {
    apply_counter(game, operation, *game.start);
    if (game.text_of(operation.opcode) != "c9" || operation.operands.empty()) continue;
    const std::string_view quoted = game.text_of(operation.operands[0]);
    game.result = reader::read_result(quoted.substr(1, quoted.size() - 2)).value_or(WrittenResult{}).result;
  }
  game.start->fullmove_number = std::max(game.start->fullmove_number, 1U);
  game.end = *game.start;
}

}  // namespace pgnlint::game
