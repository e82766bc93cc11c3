#pragma once

#include <array>
#include <string>

#include "base/basics.hpp"
#include "base/result.hpp"
#include "chess/move.hpp"

namespace pgnlint::collection {

enum class Comparison : std::uint8_t {
  same_game,
  same_moves,
  same_position,
  same_round,
  other_rating,
  other_choice,
  same_board,
  same_pair,
  partial_copy,
  near_copy,
  other_name,
};
using Comparisons = Flags<Comparison>;

/// Where a game stands among the texts that were sketched together.
struct Site {
  std::size_t passage = 0;
  std::size_t offset = 0;
};

/// Where an earlier game stands. Every game has one, so it is packed.
struct Place {
  static constexpr unsigned file_bits = 26;

  std::uint64_t file : file_bits = 0;  // By the ledger's count.
  std::uint64_t line : 64 - file_bits = 0;
};

inline bool is_before(Place one, Place other) {
  return one.file != other.file ? one.file < other.file : one.line < other.line;
}

/// Why two names seem to be one player's.
enum class NameEvidence : std::uint8_t { fide_id, copy, event };

/// What an earlier game has to do with this one.
struct Match {
  Comparison kind = Comparison::same_game;
  Place place{};
  std::uint64_t column = 1;
  // Of the earlier game, where the kind has them:
  Result result = Result::unknown;
  bool has_other_colors = false;
  std::int64_t rating = 0;
  bool has_other_moves = false;
  chess::Move move{};
  std::array<std::string, 2> players{};
  std::uint32_t plies = 0;
  char ply_code = 0;  // Where the games part.
  std::uint32_t unlike_plies = 0;
  NameEvidence evidence = NameEvidence::copy;
  // Of this one:
  Color player = Color::white;
  std::uint32_t ply = 0;  // Among the plies of all lines. For a near or partial copy, how many the main lines share.
  // The ledger fills in these.
  Site site{};
  std::string file{};
  bool counts_texts = false;  // The line is the number of a text in a column.
};

}  // namespace pgnlint::collection
