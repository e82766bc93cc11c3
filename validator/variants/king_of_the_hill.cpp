#include "variants/variants.hpp"

namespace pgnlint::variants {
namespace {

using namespace chess;

constexpr Bitboard hill = (Bitboard(File::d) | Bitboard(File::e)) & (Bitboard(Rank::fourth) | Bitboard(Rank::fifth));

/// A king that reaches one of the four center squares wins.
class KingOfTheHill final : public Rules {
 public:
  constexpr KingOfTheHill() : Rules({.variant = Variant::king_of_the_hill, .name = "King of the Hill"}) {}

  std::optional<Ending> own_ending(const Position& position) const override {
    for (const Color color : {opponent(position.turn), position.turn}) {
      if ((position.board.pieces(color, Role::king) & hill).any())
        return Ending{Ending::Cause::king_on_the_hill, color};
    }
    return std::nullopt;
  }

  bool can_win(const Position& /*position*/, Color /*color*/) const override { return true; }
};

}  // namespace

const Rules& king_of_the_hill() {
  static constexpr KingOfTheHill rules;
  return rules;
}

}  // namespace pgnlint::variants
