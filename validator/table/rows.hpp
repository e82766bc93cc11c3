#pragma once

#include <vector>

#include "chess/position_key.hpp"
#include "findings/report.hpp"
#include "text/buffer.hpp"

namespace pgnlint::cli {

struct Counts {
  std::uint64_t games = 0;
  std::uint64_t left_out = 0;
  std::uint64_t warnings = 0;
  std::uint64_t positions = 0;
  std::uint64_t fixes = 0;

  Counts& operator+=(const Counts& more) {
    games += more.games;
    left_out += more.left_out;
    warnings += more.warnings;
    positions += more.positions;
    fixes += more.fixes;
    return *this;
  }
};

/// Part of what a worker makes of a batch. A worker cannot know how many games came before its batch, so games
/// count from the batch's start until the chunk's turn comes.
struct Chunk {
  struct GameNumber {
    std::size_t offset;  // Where in `text` the number belongs.
    std::uint64_t game;
  };
  struct Row {
    std::size_t end;
    chess::PositionKey key;
  };
  /// Bytes of `text` that stand for other bytes of the input.
  struct Change {
    std::size_t offset;
    std::size_t length;
    std::string original;
  };

  Buffer text{};
  std::vector<GameNumber> game_numbers{};
  std::vector<Row> rows{};
  std::vector<Change> changes{};
  std::vector<Report> reports{};
  std::vector<std::string> troubles{};  // What could not be done, which gives status 2.
  Counts counts{};

  /// Roughly its memory.
  std::size_t weight() const { return text.size() + reports.size() * 1024; }

  void clear() {
    text.clear();
    game_numbers.clear();
    rows.clear();
    changes.clear();
    reports.clear();
    troubles.clear();
    counts = {};
  }
};

}  // namespace pgnlint::cli
