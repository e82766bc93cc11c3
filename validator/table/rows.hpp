#pragma once

#include <vector>

#include "table/position_set.hpp"
#include "text/buffer.hpp"

namespace pgnlint::table {

/// Rows as text, but for the two things that depend on all earlier rows: their games' numbers, and whether they are
/// new.
struct Rows {
  struct GameNumber {
    std::size_t offset;  // Where in `text` the number belongs.
    std::uint64_t game;
  };
  struct Keyed {
    std::size_t end;
    chess::PositionKey key;
  };

  text::Buffer text{};
  std::vector<GameNumber> game_numbers{};
  std::vector<Keyed> keyed{};  // Only where each position is wanted once.
  std::uint64_t count = 0;
  std::uint64_t games_left_out = 0;

  std::size_t weight() const { return text.size(); }
  void clear() {
    text.clear();
    game_numbers.clear();
    keyed.clear();
    count = games_left_out = 0;
  }
};

/// Puts rows together in their order: fills in the games' numbers, and drops the keyed rows that it has seen.
class RowJoiner {
 public:
  /// Calls `write` with pieces of text. Returns how many rows they hold.
  template <typename Write>
  std::uint64_t join(const Rows& rows, std::uint64_t games_before, Write write) {
    auto number = rows.game_numbers.begin();
    const auto write_between = [&](std::size_t begin, std::size_t end) {
      for (; number != rows.game_numbers.end() && number->offset < end; ++number) {
        if (number->offset < begin) continue;
        write(rows.text.view().substr(begin, number->offset - begin));
        write(std::to_string(games_before + number->game));
        begin = number->offset;
      }
      write(rows.text.view().substr(begin, end - begin));
    };
    if (rows.keyed.empty()) {
      write_between(0, rows.text.size());
      return rows.count;
    }
    std::uint64_t written = 0;
    std::size_t begin = 0;
    for (const Rows::Keyed& row : rows.keyed) {
      if (seen_.insert(row.key)) {
        write_between(begin, row.end);
        ++written;
      }
      begin = row.end;
    }
    return written;
  }

 private:
  PositionSet seen_;
};

}  // namespace pgnlint::table
