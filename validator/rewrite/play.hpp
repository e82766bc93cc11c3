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
  bool operator==(const Play&) const = default;

 private:
  struct Outline {
    std::optional<chess::Position> start;
    Variant variant;
    Result result;
    bool is_valid;
    std::size_t plies;
    bool operator==(const Outline&) const = default;
  };
  struct Turn {
    chess::Move move;
    std::uint16_t depth;
    std::uint32_t number;
    bool operator==(const Turn&) const = default;
  };
  std::vector<Outline> games_;
  std::vector<Turn> turns_;
};

/// Of a whole text.
Play play_of(std::string_view text, const lint::Settings& settings, lint::Linter& linter);

}  // namespace pgnlint::rewrite
