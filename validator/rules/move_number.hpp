#pragma once

#include "game/move_site.hpp"

namespace pgnlint::lint {

RuleList move_number_rules();

/// A run of wrong numbers that has been reported.
struct NumberDrift {
  std::int64_t shift = 0;
  std::uint32_t last_offset = 0;
};

/// The site is that of the number's token.
void check_move_number(const MoveSite& site, NumberDrift& drift, Reporter& reporter);

}  // namespace pgnlint::lint
