#pragma once

#include <optional>

#include "chess/attacks.hpp"

namespace pgnlint::chess {

/// Where the pieces stand. The bitboards and the cells always agree.
class Board {
 public:
  /// 0 for an empty square, else 1 + role, plus 8 for Black. An index into `cell_letters`.
  enum class Cell : std::uint8_t {};
  static constexpr std::string_view cell_letters{"\0PNBRQK\0\0pnbrqk\0", 16};

  Bitboard occupied() const { return by_color_[0] | by_color_[1]; }
  Bitboard pieces(Color color) const { return by_color_[index_of(color)]; }
  Bitboard pieces(Role role) const { return by_role_[slot_of(role)]; }
  Bitboard pieces(Color color, Role role) const { return pieces(color) & pieces(role); }
  const BySquare<Cell>& cells() const { return cells_; }

  std::optional<Piece> piece_at(Square square) const {
    const unsigned cell = index_of(cells_[square.index()]);
    if (cell == 0) return std::nullopt;
    return Piece{static_cast<Color>(cell / 8), static_cast<Role>(cell % 8 - 1)};
  }
  /// Whether `square` is empty, or else, with `has_piece`, holds a piece of this color. It takes no branch.
  bool holds(Square square, bool has_piece, Color color) const {
    return (index_of(cells_[square.index()]) + 7) / 8 == static_cast<std::size_t>(has_piece) << index_of(color);
  }
  /// The square must be occupied.
  Role role_at(Square square) const { return static_cast<Role>(index_of(cells_[square.index()]) % 8 - 1); }

  std::optional<Square> king(Color color) const {
    const Bitboard kings = pieces(color, Role::king);
    return kings.any() ? std::optional(kings.first()) : std::nullopt;
  }

  /// The square must be empty.
  void put(Square square, Piece piece) {
    by_role_[slot_of(piece.role)] |= Bitboard(square);
    by_color_[index_of(piece.color)] |= Bitboard(square);
    cells_[square.index()] = cell_of(piece);
  }

  void clear(Square square) {
    by_role_[index_of(cells_[square.index()]) % 8] &= ~Bitboard(square);
    for (Bitboard& side : by_color_) side &= ~Bitboard(square);
    cells_[square.index()] = Cell{};
  }

  /// Takes whatever enemy stands on `to`, without a branch.
  void move(Piece piece, Bitboard origin, Square to) {
    const Bitboard both = origin | Bitboard(to);
    by_role_[index_of(cells_[to.index()]) % 8] ^= Bitboard(to);
    by_color_[index_of(opponent(piece.color))] &= ~both;
    by_role_[slot_of(piece.role)] ^= both;
    by_color_[index_of(piece.color)] ^= both;
    cells_[to.index()] = cell_of(piece);
    cells_[origin.first().index()] = Cell{};
  }

  /// The bishops, rooks and queens that would attack `target` on an empty board.
  Bitboard sliders_aiming_at(Square target, Color attacker) const {
    const Bitboard queens = pieces(Role::queen);
    return pieces(attacker) & ((reach(Role::rook, target) & (pieces(Role::rook) | queens)) |
                               (reach(Role::bishop, target) & (pieces(Role::bishop) | queens)));
  }

  /// Those of them on the ray through this square.
  Bitboard sliders_aiming_at(const SquareTables& target, Color attacker, Square through) const {
    const Bitboard queens = pieces(Role::queen);
    return pieces(attacker) & ((target.straight_ray[through.index()] & (pieces(Role::rook) | queens)) |
                               (target.diagonal_ray[through.index()] & (pieces(Role::bishop) | queens)));
  }

  /// Lines are blocked by `blockers`, and not by the pieces on the board.
  Bitboard attackers(Square target, Color attacker, Bitboard blockers) const {
    return steppers_attacking(target, attacker) | unblocked(sliders_aiming_at(target, attacker), target, blockers);
  }
  /// Whether there is one of those, but for the `captured`.
  bool is_attacked(Square target, Color attacker, Bitboard blockers, Bitboard captured = {}) const {
    for (const Square slider : sliders_aiming_at(target, attacker) & ~captured) {
      if ((between(target, slider) & blockers).empty()) return true;
    }
    return (steppers_attacking(target, attacker) & ~captured).any();
  }

  bool operator==(const Board& other) const { return cells_ == other.cells_; }

 private:
  Bitboard steppers_attacking(Square target, Color attacker) const {
    return pieces(attacker) &
           ((reach({opponent(attacker), Role::pawn}, target) & pieces(Role::pawn)) |
            (reach(Role::knight, target) & pieces(Role::knight)) | (reach(Role::king, target) & pieces(Role::king)));
  }
  static constexpr Cell cell_of(Piece piece) {
    return static_cast<Cell>(index_of(piece.color) * 8 + index_of(piece.role) + 1);
  }
  static constexpr std::size_t slot_of(Role role) { return std::size_t{index_of(role)} + 1; }

  std::array<Bitboard, 7> by_role_{};  // Indexed like a cell. The first is scratch, for a move that takes nothing.
  std::array<Bitboard, 2> by_color_{};
  BySquare<Cell> cells_{};
};

}  // namespace pgnlint::chess
