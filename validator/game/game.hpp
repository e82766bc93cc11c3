#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "chess/rules.hpp"
#include "game/known_tags.hpp"
#include "reader/section.hpp"

namespace pgnlint::lint {

/// The fewest plies in which a position can appear five times.
inline constexpr std::uint32_t plies_for_fivefold = 16;

struct Ply {
  chess::Move move{};
  std::uint16_t depth = 0;   // Of variations. 0 is the main line.
  std::uint32_t token = 0;   // Its index in the section.
  std::uint32_t number = 0;  // The game's first ply is 1.
};

/// What the replay made of one section. `check`, `fen` and `fmt` all work from this.
struct Game {
  reader::Section section{};
  KnownTags tags{};
  Variant variant = Variant::standard;
  const chess::Rules* rules = &chess::standard_rules();
  std::optional<chess::Position> start{};  // None after a bad FEN or an unknown variant.
  chess::Position end{};                   // Of the main line, as far as it could be replayed.
  std::vector<Ply> plies{};                // Of all lines, in file order.
  std::uint32_t main_line_plies = 0;
  std::uint32_t longest_reversible_run = 0;  // In the main line. Exact from `plies_for_fivefold` up.
  bool main_line_is_whole = false;
  const Token* result_token = nullptr;
  Result result = Result::unknown;
  bool is_valid = true;
  std::uint64_t warnings = 0;

  void note_reversible_run(const chess::Position& position, std::size_t depth) {
    if (depth == 0) longest_reversible_run = std::max(longest_reversible_run, position.halfmove_clock);
  }

  bool is_game() const { return section.kind != reader::SectionKind::interlude; }
  std::string_view text_of(Span span) const { return section.text_of(span); }
  std::string_view text_of(const Ply& ply) const { return section.text_of(section.tokens[ply.token]); }
  Color mover_of(std::uint32_t ply_number) const { return ply_number % 2 == 1 ? start->turn : opponent(start->turn); }
  std::uint32_t move_number_of(std::uint32_t ply_number) const {
    return start->fullmove_number + (ply_number - 1 + index_of(start->turn)) / 2;
  }
  /// Such as "`5... Rg8`".
  std::string cite(const Ply& ply) const;

  /// The plies replayed so far that lead to the position after `ply_number` plies of the current line, which is
  /// `depth` deep. Oldest first. In a huge game only the latest are there, so that each fault costs bounded time.
  std::vector<Ply> history(std::uint32_t ply_number, std::size_t depth) const;
};

/// Calls `visit(ply, position)` with the position after each main-line ply, until it returns false.
template <typename Visit>
void for_each_main_line_position(const Game& game, Visit visit) {
  chess::Position position = *game.start;
  for (const Ply& ply : game.plies) {
    if (ply.depth != 0) continue;
    game.rules->play(position, ply.move);
    if (!visit(ply, position)) return;
  }
}

}  // namespace pgnlint::lint
