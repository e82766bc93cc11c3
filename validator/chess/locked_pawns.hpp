#pragma once

#include "chess/position.hpp"

// Works out where each piece can ever go while the pawns block each other, without playing a move. The ranges are too
// wide rather than too narrow, so what they rule out is proved. Only for the rules of standard chess.
namespace pgnlint::chess {

enum class Lock : std::uint8_t {
  open,           // Nothing is proved.
  held_by_pawns,  // The same, though no pawn can promote unless a king takes one first.
  no_check,       // No piece of the side can ever attack the enemy king.
  no_mate,        // Wherever one can, the king has a square to flee to.
};

/// What keeps `side` from mating. The side to move must have a legal move.
Lock lock_against(const Position& position, Color side);

}  // namespace pgnlint::chess
