#pragma once

#include <cstdint>

namespace pgnlint::select {

/// Random numbers that depend only on a seed and a game, and so on no thread. They are SplitMix64's. People's
/// samples must come out the same in every release, so none of this may change.
class Draw {
 public:
  enum class Use : std::uint8_t { game, positions };

  Draw(std::uint64_t seed, std::uint64_t game, Use use)
      : state_(mixed(mixed(seed + step * (static_cast<unsigned>(use) + 1)) + step * game)) {}

  /// From 0, and below 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>((next() >> 32U) * limit >> 32U); }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return bits ^ bits >> 31U;
  }
  std::uint64_t next() { return mixed(state_ += step); }

  std::uint64_t state_;
};

/// Takes so many of the items that pass by, each with the same chance.
class Lottery {
 public:
  Lottery(Draw draw, std::uint32_t wanted, std::uint32_t items) : draw_(draw), wanted_(wanted), left_(items) {}

  bool takes_next() {
    const bool takes = draw_.below(left_--) < wanted_;
    if (takes) --wanted_;
    return takes;
  }

 private:
  Draw draw_;
  std::uint32_t wanted_;
  std::uint32_t left_;
};

}  // namespace pgnlint::select
