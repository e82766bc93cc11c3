#pragma once

#include <optional>

#include "pgnlint/variant.hpp"

namespace pgnlint::game {

struct ReplayOptions {
  std::optional<Variant> variant{};  // For games without a `Variant` tag.
  bool ignore_variations = false;
  bool needs_results = true;        // A game inside another file needs none, for that file tells where it ends.
  bool plain_instructions = false;  // For the tests: use nothing that an old processor lacks.
};

}  // namespace pgnlint::game
