#pragma once

#include "rules/family.hpp"

// Hands a move to the family that has words for it.
namespace pgnlint::rules {

/// Reports a null move, or what is wrong with a move's spelling. The reading must have a move.
void check_legal_move(const MoveSite& site, const Reading& reading, Reporter& reporter);

/// For the token of two legal moves that run together.
void report_joined_moves(const MoveSite& site, Reporter& reporter);

/// Reports why the move was not played.
Fault& report_refused_move(const MoveSite& site, const Reading& reading, Reporter& reporter);

}  // namespace pgnlint::rules
