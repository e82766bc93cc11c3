#pragma once

#include "repair/columns.hpp"

namespace pgnlint::repair {

/// A quick guess at what the rest of the sheets will cost from a position. A slip often shows only many moves later,
/// and without this guess the line that mends it would be dropped long before.
///
/// It moves the pieces as the words say, heedless of checks. Where no piece can make a move, it counts that and puts
/// the nearest one there, so that each slip is counted whatever the others do.
class Outlook {
 public:
  explicit Outlook(std::span<const Column> columns);

  /// For `mover` to play the word of `column`. It stops counting at `most`.
  Cost from(const chess::Board& board, Color mover, std::size_t column, Cost most) const;

 private:
  /// A word that names its role and its square.
  struct Demand {
    bool is_known = false;
    bool captures = false;
    std::optional<Wing> castles{};
    Role role = Role::pawn;
    Role landing_role = Role::pawn;
    Square to{};
    chess::Bitboard origins{};
    chess::Bitboard next_origins{};  // Whence this side's next move of that role can come.
  };
  struct Ply {
    Demand first{};
    Demand second{};  // Where the sheets disagree.
    bool changes_side = true;
  };
  class Pieces;

  static Demand demand_of(const Clue& clue);

  std::vector<Ply> plies_;
};

}  // namespace pgnlint::repair
