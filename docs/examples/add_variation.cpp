// Copies the games of standard input, and gives each one's last move an alternative.

#include <iostream>
#include <iterator>
#include <pgnlint/pgn.hpp>
#include <string>

namespace {

void add_alternative(const pgnlint::GameTree& game) {
  const std::vector<pgnlint::Node> moves = game.main_line();
  if (moves.empty()) return;
  pgnlint::Node before = moves.back().parent().value();
  for (const pgnlint::MoveAnalysis& move : before.position().legal_moves()) {
    if (move.san == moves.back().move().san) continue;
    before.add(move.san).value.value().set_comment("Also legal.");
    return;
  }
}

}  // namespace

int main() {
  const std::string pgn(std::istreambuf_iterator<char>(std::cin), {});
  pgnlint::for_each_section(pgn, [](const pgnlint::Section& section) {
    for (const pgnlint::Finding& finding : section.findings)
      std::cerr << finding.start.line << ": " << finding.message << '\n';
    if (section.game) add_alternative(*section.game);
    // An invalid game, or the text between two games, stays as it was.
    std::cout << (section.game ? section.game->pgn() : std::string(section.text));
  });
}
