#include "chess/attacks.hpp"

namespace pgnlint::chess {
namespace {

struct Offset {
  int files;
  int ranks;
};

constexpr std::array<Offset, 8> king_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array<Offset, 8> knight_steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Empty if the step leaves the board.
constexpr Bitboard after_step(Square from, Offset step) {
  const int file = static_cast<int>(from.file()) + step.files;
  const int rank = static_cast<int>(from.rank()) + step.ranks;
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return {};
  return Bitboard(Square(static_cast<File>(file), static_cast<Rank>(rank)));
}

constexpr void add_line(SquareTables& built, Square from, Offset step) {
  Bitboard passed;
  for (Bitboard to = after_step(from, step); to.any(); to = after_step(to.first(), step)) {
    built.between[to.first().index()] = passed;
    passed |= to;
  }
  const Role slider = step.files == 0 || step.ranks == 0 ? Role::rook : Role::bishop;
  for (const Square through : passed)
    (slider == Role::rook ? built.straight_ray : built.diagonal_ray)[through.index()] = passed;
  for (const Color color : colors) {
    auto& by_role = built.reach[index_of(color)];
    by_role[index_of(slider)] |= passed;
    by_role[index_of(Role::queen)] |= passed;
    by_role[index_of(Role::king)] |= after_step(from, step);
  }
}

constexpr void add_steppers(SquareTables& built, Square square, Color color) {
  auto& by_role = built.reach[index_of(color)];
  for (const Offset step : knight_steps) by_role[index_of(Role::knight)] |= after_step(square, step);
  const int forward = color == Color::white ? 1 : -1;
  by_role[index_of(Role::pawn)] = after_step(square, {-1, forward}) | after_step(square, {1, forward});
  // Only Horde has pawns on their first rank, and there they may step twice too.
  const bool ends_double_step = relative(color, square.rank()) <= Rank::fourth;
  built.pawn_steps[index_of(color)] =
      after_step(square, {0, -forward}) | after_step(square, {0, ends_double_step ? -2 * forward : -forward});
}

constexpr void add_origins(SquareTables& built, Square to, Color color) {
  for (const Role role : roles) {
    if (role == Role::pawn && back_ranks.has(to)) continue;
    const Bitboard capturing = built.reach[index_of(opponent(color))][index_of(role)];
    auto& origins = built.origins[index_of(color)];
    origins[approach_of(role, false)] = role == Role::pawn ? built.pawn_steps[index_of(color)] : capturing;
    origins[approach_of(role, true)] = capturing;
  }
}

constexpr BySquare<SquareTables> build_tables() {
  BySquare<SquareTables> all{};
  for (const Square square : all_squares) {
    SquareTables built{};
    for (const Offset step : king_steps) add_line(built, square, step);
    for (const Color color : colors) add_steppers(built, square, color);
    for (const Color color : colors) add_origins(built, square, color);
    all[square.index()] = built;
  }
  return all;
}

}  // namespace

constexpr BySquare<SquareTables> square_tables = build_tables();

}  // namespace pgnlint::chess
