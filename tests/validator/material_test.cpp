#include <gtest/gtest.h>

#include <vector>

#include "chess/fen.hpp"
#include "chess/legal_moves.hpp"
#include "chess/playability.hpp"
#include "variants/variants.hpp"

namespace pgnlint::chess {
namespace {

constexpr Bitboard corner = (Bitboard(File::a) | Bitboard(File::b) | Bitboard(File::c)) &
                            (Bitboard(Rank::first) | Bitboard(Rank::second) | Bitboard(Rank::third));

/// Each way to put up to `count` pieces on the squares. A king is easiest to mate in a crowded corner.
template <typename Visit>
void for_each_crowd(const Board& board, Bitboard squares, int count, const Visit& visit) {  // NOLINT(misc-no-recursion)
  visit(board);
  for (const Square square : count > 0 ? squares : Bitboard()) {
    squares = squares.without(square);
    for (const Color color : colors) {
      for (const Role role : {Role::pawn, Role::knight, Role::bishop, Role::rook, Role::queen}) {
        Board fuller = board;
        fuller.put(square, {color, role});
        for_each_crowd(fuller, squares, count - 1, visit);
      }
    }
  }
}

std::vector<Board> boards_with_kings(Kings kings) {
  if (kings == Kings::any_number) return {Board()};
  Board cornered;
  cornered.put(Square(File::a, Rank::first), {Color::black, Role::king});
  if (kings == Kings::black_only) return {cornered};
  std::vector<Board> boards;
  for (const Square king : {Square(File::c, Rank::first), Square(File::b, Rank::third), Square(File::h, Rank::seventh)})
    boards.emplace_back(cornered).put(king, {Color::white, Role::king});
  return boards;
}

/// The two steps of a proof by induction: White has not won, and no move changes the verdict.
bool stays_unwinnable(const Rules& rules, const Position& position) {
  if (const auto end = ending(rules, position)) return end->winner != Color::white;
  const std::vector<Move> moves = legal_moves(rules, position);
  return std::none_of(moves.begin(), moves.end(), [&](Move move) {
    const Position after = rules.after(position, move);
    const auto end = ending(rules, after);
    return end ? end->winner == Color::white : rules.can_win(after, Color::white);
  });
}

TEST(Material, DeniesAWinOnlyWhereNoneCanCome) {
  for (const Variant variant : variants::all) {
    const Rules& rules = variants::rules_of(variant);
    std::string refutation;
    const auto try_both_turns = [&](const Board& board) {
      for (const Color turn : colors) {
        Position position;
        position.board = board;
        position.turn = turn;
        if (rules.can_win(position, Color::white) || find_flaw(rules, position)) continue;
        position.in_check = rules.checkers(board, turn).any();
        if (!stays_unwinnable(rules, position)) refutation = to_fen(rules, position);
      }
    };
    for (const Board& kings : boards_with_kings(rules.traits().kings))
      for_each_crowd(kings, corner & ~kings.occupied(), 3, try_both_turns);
    EXPECT_EQ(refutation, "") << variants::name_of(variant);
  }
}

TEST(Material, KnowsWhoCanWinAtAtomic) {
  const std::vector<std::pair<std::string_view, bool>> cases{
      {"kb6/b7/8/8/8/8/8/KB6 w", true}, {"kb6/8/8/8/8/8/8/KB6 w", false}, {"8/8/8/8/8/8/8/K7 b", true}};
  const Rules& rules = variants::atomic();
  for (const auto& [fen, can_win] : cases)
    EXPECT_EQ(rules.can_win(position_from(reader::read_fen(fen), rules, false), Color::white), can_win) << fen;
}

}  // namespace
}  // namespace pgnlint::chess
