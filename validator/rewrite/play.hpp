#pragma once

#include <optional>
#include <vector>

#include "lint/linter.hpp"

namespace pgnlint::rewrite {

/// What a rewrite must not change about a text's games.
class Play {
 public:
  Play() = default;
  explicit Play(const lint::JudgedGame& game) { add(game); }

  void add(const lint::JudgedGame& game);
  void add(const Play& later);
  void forget_variations();
  std::size_t games() const { return games_.size(); }
  bool operator==(const Play&) const = default;

 private:
  struct Moves {
    std::size_t count = 0;
    std::uint64_t digest = 0;  // The plies themselves would take as much memory again as the record.

    void add(const game::Ply& ply);
    bool operator==(const Moves&) const = default;
  };
  struct Outline {
    std::optional<chess::Position> start;
    Variant variant;
    Result result;
    bool is_valid;
    Moves main_line;
    Moves variations;
    bool operator==(const Outline&) const = default;
  };
  std::vector<Outline> games_;
  std::size_t unclosed_comments_ = 0;  // One that a rewrite closed would swallow tags.
};

}  // namespace pgnlint::rewrite
