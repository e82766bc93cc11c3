#include "chess/locked_pawns.hpp"

#include <algorithm>
#include <span>

namespace pgnlint::chess {
namespace {

Bitboard pushed(Color color, Bitboard squares) {
  return Bitboard(color == Color::white ? squares.bits() << 8U : squares.bits() >> 8U);
}

/// What a piece attacks from any of these squares that nothing can stand in front of. A long move is a series of them.
Bitboard steps_from(Piece piece, Bitboard squares) {
  Bitboard steps;
  for (const Square from : squares) {
    steps |= reach(piece, from) & (piece.role == Role::knight ? all_squares : reach(Role::king, from));
  }
  return steps;
}

/// A piece, and all that it may ever do.
struct Roamer {
  Piece piece{};
  Square home{};
  Bitboard range{};
  Bitboard attacks{};
  bool may_be_taken = false;

  bool is_fixed() const { return !range.several() && !may_be_taken; }
  bool keeps_its_file() const { return (range & ~Bitboard(home.file())).empty(); }
};

class Ranges {
 public:
  Ranges(const Board& board, bool kings_take_pawns) : board_(board), kings_take_pawns_(kings_take_pawns) {
    for (const Square home : board.occupied()) {
      const Piece piece = *board.piece_at(home);
      all_[count_++] = {piece, home, Bitboard(home), steps_from(piece, Bitboard(home))};
    }
  }

  /// Widens them until nothing changes. False as soon as a pawn may promote, for then they tell nothing.
  bool settle() {
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (const Color color : {Color::white, Color::black}) {
        const Enemy enemy = enemy_of(color);
        for (Roamer& roamer : roamers()) {
          if (roamer.piece.color != color) continue;
          has_grown = widen(roamer, enemy) || has_grown;
          if (roamer.piece.role == Role::pawn && (roamer.range & back_ranks).any()) return false;
        }
      }
    }
    return true;
  }

  Lock lock_against(Color side) const {
    Bitboard covered;
    for (const Roamer& roamer : roamers()) {
      if (roamer.piece.color == side && roamer.piece.role != Role::king) covered |= roamer.attacks;
    }
    const Bitboard checked = king_of(opponent(side)).range & covered;
    if (checked.empty()) return Lock::no_check;
    for (const Square king : checked) {
      for (const Square other_king : (king_of(side).range & ~reach(Role::king, king)).without(king)) {
        if (can_fill(reach(Role::king, king) & ~covered & ~reach(Role::king, other_king), opponent(side)))
          return Lock::held_by_pawns;
      }
    }
    return Lock::no_mate;
  }

 private:
  /// What one side's pieces are up against.
  struct Enemy {
    Bitboard prey{};     // Where there may be something to take.
    Bitboard threats{};  // Where it may take something.
    Bitboard guarded{};  // What it attacks for ever.
  };

  std::span<Roamer> roamers() { return {all_.data(), count_}; }
  std::span<const Roamer> roamers() const { return {all_.data(), count_}; }

  const Roamer& king_of(Color color) const {
    return *std::find_if(all_.begin(), all_.end(), [&](const Roamer& each) {
      return each.piece == Piece{color, Role::king};
    });
  }

  Enemy enemy_of(Color color) const {
    Enemy enemy;
    for (const Roamer& roamer : roamers()) {
      if (roamer.piece.color == color) continue;
      if (roamer.piece.role != Role::king) enemy.prey |= roamer.range;
      if (roamer.is_fixed()) enemy.guarded |= roamer.attacks;
      if (roamer.piece.role == Role::pawn) {
        enemy.threats |= roamer.attacks;
      } else if (roamer.piece.role != Role::king || kings_take_pawns_) {
        enemy.threats |= roamer.range;
      }
    }
    return enemy;
  }

  /// Two pawns that keep to one file never pass each other.
  Bitboard barriers_to(const Roamer& pawn) const {
    Bitboard barriers;
    if (!pawn.keeps_its_file()) return barriers;
    for (const Roamer& other : roamers()) {
      if (other.piece == Piece{opponent(pawn.piece.color), Role::pawn} && other.keeps_its_file() && !other.may_be_taken)
        barriers |= Bitboard(other.home);
    }
    return barriers;
  }

  bool widen(Roamer& roamer, const Enemy& enemy) {
    const Color color = roamer.piece.color;
    const Roamer before = roamer;
    const bool is_pawn = roamer.piece.role == Role::pawn;
    Bitboard open = ~(fixed_ & (is_pawn ? all_squares : board_.pieces(color) | board_.pieces(Role::king)));
    if (is_pawn) open &= ~barriers_to(roamer);
    if (roamer.piece.role == Role::king) open &= ~enemy.guarded & (kings_take_pawns_ ? all_squares : ~fixed_);
    for (;;) {
      const Bitboard next =
          is_pawn ? (pushed(color, roamer.range) & open) | (roamer.attacks & enemy.prey) : roamer.attacks & open;
      if ((next & ~roamer.range).empty()) break;
      roamer.attacks |= steps_from(roamer.piece, next & ~roamer.range);
      roamer.range |= next;
    }
    roamer.may_be_taken = roamer.piece.role != Role::king && (roamer.range & enemy.threats).any();
    if (!roamer.is_fixed()) fixed_ = fixed_.without(roamer.home);
    return roamer.range != before.range || roamer.may_be_taken != before.may_be_taken;
  }

  /// Whether the side has a piece of its own for each of these squares: Hall's condition, on every subset of them.
  bool can_fill(Bitboard squares, Color side) const {
    for (std::uint64_t subset = squares.bits(); subset != 0; subset = (subset - 1) & squares.bits()) {
      const auto can_reach = [&](const Roamer& each) {
        return each.piece.color == side && each.piece.role != Role::king && (each.range & Bitboard(subset)).any();
      };
      if (std::count_if(roamers().begin(), roamers().end(), can_reach) < Bitboard(subset).count()) return false;
    }
    return true;
  }

  const Board& board_;
  bool kings_take_pawns_;
  std::array<Roamer, 64> all_{};
  std::size_t count_ = 0;
  Bitboard fixed_ = board_.occupied();  // Their pieces never move, and are never taken.
};

}  // namespace

Lock lock_against(const Position& position, Color side) {
  const Board& board = position.board;
  if ((pushed(Color::white, board.pieces(Color::white, Role::pawn)) & board.pieces(Color::black, Role::pawn)).empty())
    return Lock::open;
  if (!Ranges(board, false).settle()) return Lock::open;
  // The ranges know nothing of these two moves.
  if (position.castling_rooks.any() || position.en_passant.any()) return Lock::held_by_pawns;
  Ranges ranges(board, true);
  return ranges.settle() ? ranges.lock_against(side) : Lock::held_by_pawns;
}

}  // namespace pgnlint::chess
