#pragma once

#include <random>
#include <string>
#include <vector>

#include "chess/rules.hpp"

namespace pgnlint::tests {

struct RandomGame {
  Variant variant = Variant::standard;
  std::vector<chess::Position> positions{};  // One more than moves.
  std::vector<chess::Move> moves{};

  const chess::Rules& rules() const;
  std::string tags() const;
  std::vector<std::string> sans() const;
  std::vector<std::string> fens() const;
};

/// Games and texts that repeat for a seed.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t limit) { return engine_() % limit; }
  template <typename List>
  auto one_of(const List& list) {
    return list[below(list.size())];
  }

  /// It favors castling, promotions and en passant.
  RandomGame game(Variant variant, std::size_t most_plies);
  RandomGame game_of_any_variant(std::size_t most_plies);

  /// With any spacing, comments, annotations and variations that the import format allows.
  std::string decorated(const RandomGame& game);
  /// The same, with moves in spellings that earn a warning.
  std::string misspelled(const RandomGame& game);

 private:
  std::string write(const RandomGame& game, bool misspell);

  std::mt19937_64 engine_;
};

}  // namespace pgnlint::tests
