#include "game/game.hpp"

#include <algorithm>

#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::lint {

std::string Game::cite(const Ply& ply) const {
  const std::string_view periods = mover_of(ply.number) == Color::white ? "." : "...";
  return text::backticked(text::phrase("{}{} {}", move_number_of(ply.number), periods, text_of(ply)));
}

std::vector<Ply> Game::history(std::uint32_t ply_number, std::size_t depth) const {
  constexpr std::size_t furthest_back = 4096;
  std::vector<Ply> line;
  const std::size_t first = plies.size() - std::min(plies.size(), furthest_back);
  for (std::size_t i = plies.size(); i-- > first && ply_number > 0;) {
    if (plies[i].number != ply_number || plies[i].depth > depth) continue;
    line.push_back(plies[i]);
    depth = plies[i].depth;
    --ply_number;
  }
  std::reverse(line.begin(), line.end());
  return line;
}

}  // namespace pgnlint::lint
