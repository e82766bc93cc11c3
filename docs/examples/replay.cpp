// Prints the findings and last position of each game on standard input, and then analyzes one move.

#include <iostream>
#include <iterator>
#include <pgnlint/pgn.hpp>
#include <pgnlint/position.hpp>
#include <string>

int main() {
  const std::string pgn(std::istreambuf_iterator<char>(std::cin), {});
  const pgnlint::Replay replay = pgnlint::replay(pgn);
  for (const pgnlint::Finding& finding : replay.findings) {
    std::cout << finding.start.line << ':' << finding.start.column << ": " << finding.message << '\n';
  }
  for (const pgnlint::Game& game : replay.games) {
    if (game.valid && !game.moves.empty()) std::cout << game.result << ' ' << game.moves.back().fen << '\n';
  }

  const pgnlint::Position start = pgnlint::Position::start();
  const pgnlint::Checked<pgnlint::MoveAnalysis> move = start.analyze("e4");
  std::cout << "e4 is one of " << start.legal_moves().size() << " first moves, and skips "
            << move.value->ep_square->name() << '\n';
}
