// Usage: fit_traits validator/repair/trait_weights.hpp GAMES.pgn...
//
// Learns from real games how likely a player is to make each legal move, and rewrites the numbers of the table.
// Every file counts alike, and every tenth game is held out to measure the result.
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <random>
#include <regex>
#include <sstream>

#include "chess/legal_moves.hpp"
#include "game/walk.hpp"
#include "lint/linter.hpp"
#include "repair/situation.hpp"

namespace {

using namespace pgnlint;
using repair::Situation;

constexpr std::size_t plies_per_file = 60'000;
constexpr int passes = 6;
constexpr double first_stride = 0.05;
constexpr double shrinkage = 2e-5;  // Keeps a rare trait's weight small.

using Weights = std::vector<double>;

struct Decision {
  chess::Position position;
  repair::LastMoves last;
  chess::Move played;
};

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

void read_games(const std::string& path, std::vector<Decision>& training, std::vector<Decision>& held_out) {
  std::size_t plies = 0;
  const auto take = [&](const lint::JudgedGame& game) {
    if (!game.is_valid || game.variant != Variant::standard || game.fen || plies >= plies_per_file) return;
    repair::LastMoves last;
    game::walk(game, false, [&](const game::Step& step) {
      if (step.ply.move.kind != chess::MoveKind::null)
        (game.number % 10 == 0 ? held_out : training).push_back({step.before, last, step.ply.move});
      last = last.after(step.before, step.ply.move);
      ++plies;
    });
  };
  const std::string text = read_file(path);
  lint::Linter().lint({text}, {.suggest_repairs = false}, {.on_section = take});
}

/// Returns the played move's cost, and adds to `slope` how each weight would lower it.
double weigh(const Decision& decision, const Weights& weights, Weights& slope) {
  const Situation situation(decision.position, decision.last);
  const auto for_each_trait = [&](chess::Move move, auto visit) {
    situation.describe(move, [&](repair::Trait trait, int amount) {
      visit(index_of(trait) * roles.size() + index_of(move.role), amount);
    });
  };
  const std::vector<chess::Move> moves = legal_moves(chess::standard_rules(), decision.position);
  std::vector<double> odds;
  for (const chess::Move move : moves) {
    double appeal = 0;
    for_each_trait(move, [&](std::size_t weight, int amount) { appeal += weights[weight] * amount; });
    odds.push_back(std::exp(appeal));
  }
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  double cost = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const double surprise = (moves[i] == decision.played ? 1 : 0) - odds[i] / total;
    for_each_trait(moves[i], [&](std::size_t weight, int amount) { slope[weight] += surprise * amount; });
    if (moves[i] == decision.played) cost = -std::log(odds[i] / total);
  }
  return cost;
}

double mean_cost(const std::vector<Decision>& decisions, const Weights& weights) {
  Weights unused(weights.size());
  double total = 0;
  for (const Decision& decision : decisions) total += weigh(decision, weights, unused);
  return total / static_cast<double>(decisions.size());
}

/// Gradient descent, with a stride for each weight that shrinks as it is corrected (AdaGrad).
Weights fit(std::vector<Decision> decisions) {
  Weights weights(repair::trait_weights.size() * roles.size());
  Weights corrected(weights.size(), 1e-3);
  std::mt19937 random;
  for (int pass = 0; pass < passes; ++pass) {
    std::shuffle(decisions.begin(), decisions.end(), random);
    for (const Decision& decision : decisions) {
      Weights slope(weights.size());
      weigh(decision, weights, slope);
      for (std::size_t i = 0; i < weights.size(); ++i) {
        const double change = slope[i] - shrinkage * weights[i];
        corrected[i] += change * change;
        weights[i] += first_stride * change / std::sqrt(corrected[i]);
      }
    }
  }
  return weights;
}

void rewrite_table(const std::string& path, const Weights& weights) {
  const std::regex row(R"(\{[-0-9, ]+\},)");
  std::istringstream old_text(read_file(path));
  std::ofstream out(path);
  auto weight = weights.begin();
  for (std::string line; std::getline(old_text, line);) {
    std::ostringstream numbers;
    if (std::regex_search(line, row) && weight != weights.end()) {
      for (const Role role : roles)
        numbers << (role == Role::pawn ? "{" : ", ") << std::setw(4) << std::lround(100 * *weight++);
    }
    out << std::regex_replace(line, row, numbers.str() + "},") << '\n';
  }
}

}  // namespace

int main(int count, char** words) {
  const std::vector<std::string> paths(words + 1, words + count);
  std::vector<Decision> training;
  std::vector<Decision> held_out;
  for (std::size_t i = 1; i < paths.size(); ++i) read_games(paths[i], training, held_out);
  if (held_out.empty()) {
    std::cerr << "usage: fit_traits TABLE GAMES.pgn..., with ten games or more\n";
    return 2;
  }
  const Weights weights = fit(training);
  rewrite_table(paths.front(), weights);
  std::cout << "fitted to " << training.size() << " plies; a move of the other " << held_out.size() << " costs "
            << mean_cost(held_out, weights) << ", and " << mean_cost(held_out, Weights(weights.size()))
            << " without weights\n";
}
