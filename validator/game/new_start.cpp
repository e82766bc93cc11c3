#include "game/new_start.hpp"

#include "base/characters.hpp"
#include "game/tokens.hpp"

namespace pgnlint::game {

bool may_start_next_game(const MoveSite& number) {
  const reader::Section& section = number.game.section;
  // Right after move 1, only a new line tells it from a number that is written twice.
  const bool is_late =
      number.plies_before > 2 || (number.plies_before == 2 && is_line_end(section.text[number.span.offset - 1]));
  if (!is_late || number.depth > 0 || number.position.turn != Color::white || move_number_value(number.text()) != 1)
    return false;
  constexpr std::size_t furthest = 16;
  const auto rest = section.tokens.subspan(*number.token + 1);
  const auto near = rest.first(std::min(rest.size(), furthest));
  const auto move = std::find_if(near.begin(), near.end(), [](const Token& token) { return !token.is_comment(); });
  if (move == near.end() || !move->is_move()) return false;
  const auto fits = [&](const chess::Position& position) {
    return interpret(number.rules(), position, written_move(section, *move), number.language()).move.has_value();
  };
  const auto next_number = std::find_if(move, near.end(), [&](const Token& token) {
    return token.kind == TokenKind::move_number && number_in(section, token) != 1;
  });
  const bool counts_on = next_number == near.end() || number_in(section, *next_number) == 2;
  return counts_on && fits(number.position) && fits(*number.game.start);
}

}  // namespace pgnlint::game
