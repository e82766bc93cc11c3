#pragma once

#include <cstdint>

namespace pgnlint::repair {

/// How unlikely something is: the negative natural logarithm of its probability, in hundredths. Costs add up, and as
/// whole numbers they do so alike on every machine.
using Cost = std::int32_t;

inline constexpr Cost half_as_likely = 69;
inline constexpr Cost impossible = 1 << 28;

}  // namespace pgnlint::repair
