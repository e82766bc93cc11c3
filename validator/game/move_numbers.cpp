#include "game/move_numbers.hpp"

#include <optional>
#include <utility>

#include "game/tokens.hpp"

namespace pgnlint::game {

std::vector<std::int64_t> written_move_numbers(const Game& game) {
  struct Line {
    std::int64_t excess = 0;  // Over the right number.
    std::optional<std::int64_t> next{};
  };
  std::vector<Line> lines(1);
  std::vector<std::int64_t> numbers;
  numbers.reserve(game.plies.size());
  std::size_t at = 0;
  for (const Ply ply : game.plies) {
    for (; at < ply.token; ++at) {
      const Token& token = game.section.tokens[at];
      if (token.kind == TokenKind::variation_start) lines.push_back({lines.back().excess});
      if (token.kind == TokenKind::variation_end && lines.size() > 1) lines.pop_back();
      if (token.kind == TokenKind::move_number) lines.back().next = number_in(game.section, token);
    }
    const std::int64_t right = game.move_number_of(ply.number);
    if (const auto written = std::exchange(lines.back().next, std::nullopt)) lines.back().excess = *written - right;
    numbers.push_back(right + lines.back().excess);
  }
  return numbers;
}

}  // namespace pgnlint::game
