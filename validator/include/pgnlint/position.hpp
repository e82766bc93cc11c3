#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <cstdint>
#include <functional>

#include "pgnlint/finding.hpp"
#include "pgnlint/move_analysis.hpp"
#include "pgnlint/types.hpp"
#include "pgnlint/variant.hpp"

namespace pgnlint {

/// By rank and then by file, from a1: `board[0][4]` is e1.
using Board = std::array<std::array<std::optional<Piece>, 8>, 8>;

/// A value with its warnings, or no value and the error that says why.
template <typename Value>
struct Checked {
  std::optional<Value> value{};
  std::vector<Finding> findings{};
};

/// A position that can be played from. It never changes, and is cheap to copy.
class Position {
 public:
  static Position start(Variant variant = Variant::standard);
  /// Without a variant: standard chess, or Chess960 if the castling rights say so.
  static Checked<Position> from_fen(std::string_view fen, std::optional<Variant> variant = std::nullopt);
  /// `other_fields` are those of a FEN after the first.
  static Checked<Position> from_board(const Board& board, std::string_view other_fields = "w - - 0 1",
                                      std::optional<Variant> variant = std::nullopt);

  std::string fen() const;
  std::string epd() const;  ///< Without the counters, and with an en passant square only if that capture is legal.
  std::uint64_t zobrist() const;  ///< Its key in a Polyglot book.
  Board board() const;
  Color to_move() const;
  Variant variant() const;
  bool is_check() const;
  std::optional<GameEnd> ending() const;

  /// Whether the variants and the FENs are the same, the counters included.
  bool operator==(const Position& other) const;
  std::size_t hash() const;

  std::vector<MoveAnalysis> legal_moves() const;
  /// Reads a move in SAN, or in any other spelling that pgnlint reads.
  Checked<MoveAnalysis> analyze(std::string_view move) const;
  Checked<Position> play(std::string_view move) const;

 private:
  friend struct Internals;
  struct State;
  explicit Position(std::shared_ptr<const State> state);

  std::shared_ptr<const State> state_;
};

}  // namespace pgnlint

template <>
struct std::hash<pgnlint::Position> {
  std::size_t operator()(const pgnlint::Position& position) const { return position.hash(); }
};
