#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

/// The third check wins.
class ThreeCheck final : public Rules {
 public:
  constexpr ThreeCheck() : Rules({.variant = Variant::three_check, .name = "Three-check", .counts_checks = true}) {}

  void play(Position& position, Move move) const override {
    Rules::play(position, move);
    if (position.in_check) ++position.checks_given[index_of(opponent(position.turn))];
  }

  std::optional<Ending> own_ending(const Position& position) const override {
    for (const Color color : colors) {
      if (position.checks_given[index_of(color)] >= 3) return Ending{Ending::Cause::third_check, color};
    }
    return std::nullopt;
  }

  bool can_win(const Position& position, Color color) const override { return position.board.pieces(color).several(); }
};

}  // namespace

const Rules& three_check() {
  static constexpr ThreeCheck rules;
  return rules;
}

}  // namespace pgnlint::variants
