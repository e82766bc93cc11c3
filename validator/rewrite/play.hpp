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
  bool operator==(const Play&) const = default;

 private:
  struct Outline {
    std::optional<chess::Position> start;
    Variant variant;
    Result result;
    bool is_valid;
    std::size_t plies;
    std::uint64_t digest;  // Of the plies, which would take as much memory again as the record.
    bool operator==(const Outline&) const = default;
  };
  std::vector<Outline> games_;
  std::size_t unclosed_comments_ = 0;  // One that a rewrite closed would swallow tags.
};

}  // namespace pgnlint::rewrite
