#pragma once

#include <optional>

#include "chess/rules.hpp"

namespace pgnlint::chess {

/// Why a position cannot be played from.
struct Flaw {
  enum class Kind : std::uint8_t {
    no_kings,
    wrong_king_count,
    empty_board,
    pawns_where_none_belong,
    pawn_on_back_rank,
    waiting_side_in_check,
  };
  Kind kind;
  Bitboard pieces{};           // Those at fault: the kings, the pawns, or the pieces that give check.
  Color color = Color::white;  // Whose kings.
};

/// How many kings the side must have, in a variant that counts them.
constexpr int kings_wanted(Kings kings, Color color) {
  return kings == Kings::black_only && color == Color::white ? 0 : 1;
}

std::optional<Flaw> find_flaw(const Rules& rules, const Position& position);

}  // namespace pgnlint::chess
