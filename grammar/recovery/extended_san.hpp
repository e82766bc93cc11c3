#pragma once

// SAN in the piece letters that the user has named, with the moves that the variants add. These are no faults of
// spelling, so they mark nothing: the replay decides whether the game's variant allows the move.

#include "base/language.hpp"
#include "standard/san.hpp"

namespace pgnlint::recovery {

using namespace peg;

struct language_letter : scanned<language_letter> {
  static std::size_t length(std::string_view rest, const auto& state) {
    return !rest.empty() && state.language().mover(rest.front()) != Role::pawn ? 1 : 0;
  }
};

// clang-format off
struct drop         : seq<opt<sor<language_letter, one<'P'>>>, one<'@'>, standard::square> {};
// In Antichess a pawn may become a king.
struct extended_san : sor<standard::san_with<language_letter, language_letter>, seq<drop, standard::check_indication>> {};
// clang-format on

}  // namespace pgnlint::recovery
