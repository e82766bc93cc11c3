#pragma once

#include "base/language.hpp"
#include "pgnlint/variant.hpp"
#include "rules/catalogue.hpp"

namespace pgnlint::lint {

enum class Format : std::uint8_t { pgn, fen, epd };

struct Settings {
  RuleSet rules{};
  Format format = Format::pgn;
  const Language* language = &english();
  std::optional<Variant> variant{};  // For games without a `Variant` tag.
  bool ignore_variations = false;
  bool suggest_repairs = true;
  bool plain_instructions = false;  // For the tests: use nothing that an old processor lacks.
};

}  // namespace pgnlint::lint
