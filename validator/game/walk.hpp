#pragma once

#include <cstring>
#include <span>

#include <utility>

#include "game/move_site.hpp"
#include "game/reading.hpp"

namespace pgnlint::game {

struct Step {
  Ply ply;
  const chess::Position& before;
  const chess::Position& after;
  std::uint32_t variation;  // 0 on the main line. Variations count from 1 in file order.
  std::uint32_t parent;     // The node of the ply that it answers.
};

/// Where a line of play starts.
struct LineStart {
  std::size_t token;
  std::uint32_t plies;
  const chess::Position& position;
};

/// Finds the positions of a game's record again, going forward in file order. What it returns holds until it moves on.
class Walker {
 public:
  /// The game must have a start position.
  explicit Walker(const Game& game)
      : game_(game),
        lines_{{*game.start, *game.start}},
        marks_tell_checks_(game.is_spelled_right && game.rules == &chess::standard_rules()) {}

  /// Goes on to this ply, and plays it. The plies that it passes over must be those of variations.
  [[gnu::always_inline]] Step play(const Ply& ply) {
    Line& line = game_.section.has_variations ? reach(ply.token, ply.number - 1) : lines_.front();
    copy_in_two(line.after, line.before);
    if (marks_tell_checks_ && ply.move.kind == chess::MoveKind::ordinary) [[likely]] {
      line.after.advance_ordinary({line.before.turn, ply.move.role}, ply.move.from, ply.move.to);
      line.after.in_check = game_.section.tokens[ply.token].san.mark != CheckMark::none;
    } else {
      game_.rules->play(line.after, ply.move);
    }
    line.plies = ply.number;
    next_ply_ = ply.index + 1;
    line.parent = std::exchange(line.last, next_ply_);
    return {ply, line.before, line.after, line.variation, line.parent};
  }
  /// Goes on to a fact about a move or a number.
  MoveSite site_of(const Fact& fact);
  LineStart start_of_line() const;

 private:
  struct Line {
    chess::Position before;  // The last ply.
    chess::Position after;
    std::uint32_t plies = 0;
    std::uint32_t variation = 0;
    std::uint32_t first_token = 0;
    std::uint32_t plies_at_start = 0;
    std::uint32_t last = 0;  // The nodes of its last ply and of the one before.
    std::uint32_t parent = 0;
  };

  /// For more than 128 bytes at once Clang calls `memcpy`, which is slow in the static programs.
  static void copy_in_two(const chess::Position& from, chess::Position& to) {
    static_assert(std::is_trivially_copyable_v<chess::Position>);
    constexpr std::size_t first = 128;
    const std::byte* source = std::as_bytes(std::span(&from, 1)).data();
    std::byte* target = std::as_writable_bytes(std::span(&to, 1)).data();
    std::memcpy(target, source, first);
    std::memcpy(target + first, source + first, sizeof from - first);
  }

  Line& reach(std::uint32_t token, std::uint32_t plies_before);

  const Game& game_;
  std::vector<Line> lines_;  // The main line first.
  bool marks_tell_checks_;
  std::uint32_t next_token_ = 0;
  std::uint32_t next_ply_ = 0;
  std::uint32_t variations_ = 0;
};

/// Follows the main line where only FENs are wanted. They do not show checks, so its position does not know of them.
class FenWalker {
 public:
  explicit FenWalker(const Game& game)
      : rules_(*game.rules), is_standard_(game.rules == &chess::standard_rules()), position_(*game.start) {}

  const chess::Position& position() const { return position_; }
  [[gnu::always_inline]] void play(chess::Move move) {
    if (is_standard_ && move.kind == chess::MoveKind::ordinary) [[likely]] {
      position_.advance_ordinary({position_.turn, move.role}, move.from, move.to);
    } else {
      // Made anew, or GCC would pack each move for this rare call.
      rules_.play(position_, {move.kind, move.role, move.from, move.to, move.promoted_to});
    }
  }

 private:
  const chess::Rules& rules_;
  bool is_standard_;
  chess::Position position_;
};

/// Visits the plies that were replayed, in file order.
template <typename Visit>
void walk(const Game& game, bool with_variations, Visit visit) {
  if (!game.start) return;
  Walker walker(game);
  for (const Ply ply : game.plies) {
    if (ply.depth == 0 || with_variations) visit(walker.play(ply));
  }
}

/// Calls `visit(ply, san)` for the same plies, with each one's SAN as it should be spelled.
template <typename Visit>
void for_each_san(const Game& game, bool with_variations, Visit visit) {
  if (!game.is_spelled_right) {
    return walk(game, with_variations, [&](const Step& step) {
      visit(step.ply, to_string(standard_spelling(*game.rules, step.before, step.ply.move, step.after)));
    });
  }
  for (const Ply ply : game.plies) {
    if (ply.depth == 0 || with_variations) visit(ply, game.text_of(game.span_of(ply)));
  }
}

}  // namespace pgnlint::game
