#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "pgnlint/types.hpp"

namespace pgnlint {

/// What a legal move does. A null move has no piece and no squares.
struct MoveAnalysis {
  std::string san{};  ///< As it should be spelled.
  std::string uci{};  ///< Castling is `e1g1`; in Chess960 the king takes its rook.
  std::optional<Piece> piece{};
  std::optional<Square> from{};          ///< None for a drop.
  std::optional<Square> to{};            ///< In castling, where the king ends up.
  std::optional<Piece> landing_piece{};  ///< Differs from `piece` in a promotion.
  std::optional<Piece> captured{};
  bool pawn_moved = false;
  bool en_passant = false;
  std::optional<Wing> castling{};
  std::optional<Square> ep_square{};  ///< The square that a double step skips.
  std::string castling_lost{};        ///< In FEN's letters, such as `KQ`.
  bool check = false;
  bool checkmate = false;
  std::string fen{};  ///< The position after the move.
};

/// How a position ends a game. A claim, a clock, a resignation or a repetition is not seen there.
enum class GameEnd : std::uint8_t { checkmate, stalemate, variant, insufficient_material, seventy_five_moves };

/// As the field `ending` has it.
constexpr std::string_view name_of(GameEnd ending) {
  constexpr std::array names{"checkmate", "stalemate", "variant", "insufficient-material", "seventy-five-moves"};
  return names[static_cast<std::size_t>(ending)];
}

}  // namespace pgnlint
