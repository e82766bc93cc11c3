#pragma once

#include <optional>
#include <vector>

#include "chess/san.hpp"
#include "reader/section.hpp"

namespace pgnlint::lint {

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

}  // namespace pgnlint::lint
