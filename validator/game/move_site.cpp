#include "game/move_site.hpp"

#include <algorithm>

#include "reader/read_move.hpp"

namespace pgnlint::game {

std::optional<Reading> MoveSite::read() const {
  const auto written =
      token ? written_move(game.section, game.section.tokens[*token]) : reader::read_move(text(), language());
  return written ? std::optional(interpret(rules(), position, *written, language())) : std::nullopt;
}

std::vector<Ply> MoveSite::history() const {
  constexpr std::uint32_t furthest_back = 4096;
  std::vector<Ply> line;
  std::uint32_t number = plies_before;
  std::size_t deepest = depth;
  for (std::uint32_t back = 1; back <= std::min(earlier_plies, furthest_back) && number > 0; ++back) {
    const Ply ply = game.plies[earlier_plies - back];
    if (ply.number != number || ply.depth > deepest) continue;
    line.push_back(ply);
    deepest = ply.depth;
    --number;
  }
  std::reverse(line.begin(), line.end());
  return line;
}

Span without_annotation(std::string_view text, Span move) {
  while (move.length > 1 && std::string_view("!?,").find(move.in(text).back()) != std::string_view::npos) --move.length;
  return move;
}

}  // namespace pgnlint::game
