#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "collection/digest.hpp"

namespace pgnlint::collection {

/// A name in the letters that its transliterations share, so that `Korchnoi` and `Kortschnoj` are one word.
class Spelling {
 public:
  explicit Spelling(std::string_view name);

  /// Where the same moves vouch for it: the surnames are alike, and the rest has one initial.
  bool resembles(const Spelling& other) const;
  /// Where nothing else does: one long word has one slip, and all others agree.
  bool is_slip_of(const Spelling& other) const;

  /// Hashes, of which two names share one if one is a slip of the other, or short for it.
  std::array<std::uint64_t, 2> hashes() const { return hashes_; }

 private:
  std::string words_;              // A space follows each. Those with a digit are left out.
  std::size_t surname_bytes_ = 0;  // Without a comma any word may be the surname.
  std::uint64_t numbers_ = 0;      // A hash of the words with a digit, which tell engines and namesakes apart.
  std::array<std::uint64_t, 2> hashes_{};
};

/// The last long word of a surname, in those letters.
std::string sound_of_surname(std::string_view name);

/// As `Spelling::is_slip_of`, but as the names are typed: a slip may turn one sound into two.
bool is_mistyped(std::string_view one, std::string_view other);

/// For the players of two games with the same moves.
bool may_spell_one_player(std::string_view one, std::string_view other);

}  // namespace pgnlint::collection
