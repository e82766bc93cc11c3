#pragma once

#include <optional>
#include <string_view>

#include "chess/rules.hpp"
#include "pgnlint/variant.hpp"

namespace pgnlint::variants {

const chess::Rules& crazyhouse();
const chess::Rules& antichess();
const chess::Rules& atomic();
const chess::Rules& horde();
const chess::Rules& king_of_the_hill();
const chess::Rules& racing_kings();
const chess::Rules& three_check();

inline constexpr std::array all{Variant::standard,         Variant::chess960,     Variant::crazyhouse,
                                Variant::antichess,        Variant::atomic,       Variant::horde,
                                Variant::king_of_the_hill, Variant::racing_kings, Variant::three_check};

const chess::Rules& rules_of(Variant variant);
const chess::Position& start_position(Variant variant);

/// As Lichess writes it.
std::string_view name_of(Variant variant);
/// In small letters with hyphens, as `--variant` is usually given it.
std::string flag_name_of(Variant variant);
/// By any name that a `Variant` tag gives it. Case, spaces and punctuation do not matter.
std::optional<Variant> find(std::string_view name);

}  // namespace pgnlint::variants
