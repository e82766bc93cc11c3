#pragma once

#include <vector>

#include "repair/written_line.hpp"

namespace pgnlint::repair {

enum class Slip : std::uint8_t { miswritten, swapped, left_out, written_twice, never_played };

struct Repair {
  Slip slip = Slip::miswritten;
  std::size_t at = 0;       // The first move that changes.
  std::size_t removed = 0;  // How many written moves give way to `inserted`.
  std::vector<WrittenMove> inserted{};
  std::size_t reach = 0;  // The first written move that is still not legal, or the line's length.
  double cost = 0;
};

/// At most three, best first. Each ply that is played is taken from `budget`.
std::vector<Repair> search_repairs(const WrittenLine& line, std::int64_t& budget);

}  // namespace pgnlint::repair
