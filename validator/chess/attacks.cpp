#include "chess/attacks.hpp"

namespace pgnlint::chess {
namespace {

struct Step {
  int files;
  int ranks;
};

constexpr std::array<Step, 8> king_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array<Step, 8> knight_steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Empty if the step leaves the board.
constexpr Bitboard after_step(Square from, Step step) {
  const int file = static_cast<int>(from.file()) + step.files;
  const int rank = static_cast<int>(from.rank()) + step.ranks;
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return {};
  return Bitboard(Square(static_cast<File>(file), static_cast<Rank>(rank)));
}

constexpr void add_line(AttackTables& built, Square from, Step step) {
  Bitboard passed;
  for (Bitboard to = after_step(from, step); to.any(); to = after_step(to.first(), step)) {
    built.between[from.index()][to.first().index()] = passed;
    passed |= to;
  }
  for (const Square through : passed) built.ray[from.index()][through.index()] = passed;
  const Role slider = step.files == 0 || step.ranks == 0 ? Role::rook : Role::bishop;
  for (auto& by_role : built.reach) {
    by_role[index_of(slider)][from.index()] |= passed;
    by_role[index_of(Role::queen)][from.index()] |= passed;
    by_role[index_of(Role::king)][from.index()] |= after_step(from, step);
  }
}

constexpr void add_steppers(AttackTables& built, Square from, Color color) {
  auto& by_role = built.reach[index_of(color)];
  for (const Step step : knight_steps) by_role[index_of(Role::knight)][from.index()] |= after_step(from, step);
  const int forward = color == Color::white ? 1 : -1;
  by_role[index_of(Role::pawn)][from.index()] = after_step(from, {-1, forward}) | after_step(from, {1, forward});
  // Only Horde has pawns on their first rank, and there they may step twice too.
  const bool may_step_twice = relative(color, from.rank()) <= Rank::second;
  for (const Square to :
       after_step(from, {0, forward}) | after_step(from, {0, may_step_twice ? 2 * forward : forward})) {
    built.pawn_steps_to[index_of(color)][to.index()] |= Bitboard(from);
  }
}

constexpr AttackTables build_tables() {
  AttackTables built{};
  for (const Square from : all_squares) {
    for (const Step step : king_steps) add_line(built, from, step);
    for (const Color color : colors) add_steppers(built, from, color);
  }
  return built;
}

}  // namespace

constexpr AttackTables tables = build_tables();

}  // namespace pgnlint::chess
