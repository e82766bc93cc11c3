#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "game/reading.hpp"
#include "text/unicode.hpp"

namespace pgnlint::lint {

/// Where a move stands: in the text, and in the game.
struct MoveSite {
  const Game& game;
  const chess::Position& position;  // Before the move.
  Span span;
  std::uint32_t plies_before = 0;
  std::size_t depth = 0;
  std::optional<std::size_t> token{};  // None outside a game's movetext.
  /// For a variation's first move: the position after the move that it replaces.
  const chess::Position* after_replaced_move = nullptr;

  const chess::Rules& rules() const { return *game.rules; }
  const Language& language() const { return *game.section.language; }
  std::string_view text() const { return game.text_of(span); }
  std::string quoted() const { return text::backticked(text()); }
  /// A legal move's standard spelling, in backticks.
  std::string quoted(chess::Move move) const {
    return '`' + to_string(chess::to_san(rules(), position, move), language()) + '`';
  }
  Fault& report(Reporter& reporter, const Rule& rule, std::string message) const {
    return reporter.add(rule, span, std::move(message)).before_move(rules(), position);
  }
};

}  // namespace pgnlint::lint
