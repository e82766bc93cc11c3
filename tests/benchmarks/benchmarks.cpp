#include <benchmark/benchmark.h>

#include "chess/fen.hpp"
#include "chess/sound_move.hpp"
#include "lint/linter.hpp"
#include "support/random_games.hpp"

namespace pgnlint::tests {
namespace {

struct Sample {
  std::vector<RandomGame> games;
  std::vector<std::vector<San>> sans;
  std::string text;
  std::int64_t plies = 0;
};

const Sample& sample() {
  static const Sample made = [] {
    Sample all;
    Dice dice(1);
    for (int i = 0; i < 2000; ++i) {
      const RandomGame& game = all.games.emplace_back(dice.game(Variant::standard, 80));
      std::vector<San>& sans = all.sans.emplace_back();
      all.text += game.tags();
      for (std::size_t ply = 0; ply < game.moves.size(); ++ply, ++all.plies) {
        sans.push_back(chess::to_san(game.rules(), game.positions[ply], game.moves[ply]));
        all.text += (ply % 2 == 0 ? std::to_string(ply / 2 + 1) + ". " : "") + to_string(sans.back()) + ' ';
      }
      all.text += "*\n\n";
    }
    return all;
  }();
  return made;
}

/// Reports plies a second.
template <typename Pass>
void measure(benchmark::State& state, Pass pass) {
  const Sample& all = sample();
  while (state.KeepRunning()) pass(all);
  state.SetItemsProcessed(state.iterations() * all.plies);
}

void parse(benchmark::State& state) {
  reader::SectionReader reader;
  measure(state, [&](const Sample& all) {
    for (std::size_t start = 0; start < all.text.size();)
      start += reader.read(all.text, start, reader::Format::pgn, english()).text.size();
  });
}

template <bool UseFastPath>
void resolve_san(benchmark::State& state) {
  measure(state, [](const Sample& all) {
    const chess::Rules& rules = chess::standard_rules();
    for (std::size_t i = 0; i < all.games.size(); ++i) {
      chess::Position position = all.games[i].positions.front();
      for (const San& san : all.sans[i]) {
        if (UseFastPath && chess::play_if_sound(position, san).any()) continue;
        rules.play(position, std::get<chess::Resolved>(chess::resolve(rules, position, san)).move);
      }
      benchmark::DoNotOptimize(position);
    }
  });
}

void write_fens(benchmark::State& state) {
  std::array<char, chess::max_fen_bytes> buffer{};
  measure(state, [&](const Sample& all) {
    for (const RandomGame& game : all.games) {
      for (const chess::Position& position : std::span(game.positions).subspan(1)) {
        benchmark::DoNotOptimize(chess::write_fen(buffer.data(), chess::standard_rules(), position));
      }
    }
  });
}

template <bool PlainInstructions>
void lint_whole(benchmark::State& state) {
  lint::Linter linter;
  const lint::Settings settings{.replay = {.plain_instructions = PlainInstructions}};
  measure(state, [&](const Sample& all) { linter.lint({all.text}, settings, {}); });
}

BENCHMARK(parse);
BENCHMARK(resolve_san<true>)->Name("resolve_san/fast_path");
BENCHMARK(resolve_san<false>)->Name("resolve_san/general_path");
BENCHMARK(write_fens);
BENCHMARK(lint_whole<false>)->Name("lint/wide_instructions");
BENCHMARK(lint_whole<true>)->Name("lint/plain_instructions");

}  // namespace
}  // namespace pgnlint::tests
