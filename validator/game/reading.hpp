#pragma once

#include <optional>
#include <vector>

#include "chess/san.hpp"
#include "reader/section.hpp"

namespace pgnlint::game {

/// What a written move means in a position.
struct Reading {
  WrittenMove written{};  // With what only the position can tell: the role in `g1f3`, the rank in `ed`.
  std::optional<chess::Move> move{};
  std::vector<chess::Move> rivals{};  // If several moves fit.
};

/// The token must be a move.
WrittenMove written_move(const reader::Section& section, const Token& token);

Reading interpret(const chess::Rules& rules, const chess::Position& position, const WrittenMove& written,
                  const Language& language);

/// How SAN spells a legal move.
San standard_spelling(const chess::Rules& rules, const chess::Position& before, chess::Move move,
                      const chess::Position& after);

inline bool is_spelled(const Reading& reading, const San& standard) {
  return reading.written.san == standard && reading.written.deviations.empty();
}

struct JoinedMoves {
  Reading first;
  Reading second;
  std::uint32_t first_length;
};

/// `e4e5` has the form of one move from e4 to e5. Nothing unless it is no such move, but two legal ones.
std::optional<JoinedMoves> as_two_moves(const chess::Rules& rules, const chess::Position& position,
                                        std::string_view text, const Reading& whole, const Language& language);

/// A move as it is written, but for its piece letters.
std::string in_english(const reader::Section& section, const Token& move);

}  // namespace pgnlint::game
