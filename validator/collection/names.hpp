#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "base/characters.hpp"

namespace pgnlint::collection {

/// What a player's name has in common with its other spellings: `Hübner, Robert`, `Huebner,R` and `Robert Hubner`.
/// Without a comma either end of the name may be the surname, so both are kept.
struct Surname {
  std::uint64_t first_word = 0;  // Hashes, which are 0 without a name.
  std::uint64_t last_word = 0;

  static Surname of(std::string_view name);
  static bool is_in(std::string_view name) { return (!name.empty() && is_letter(name.front())) || of(name).is_known(); }

  bool is_known() const { return first_word != 0; }
  /// Whether one has all the words of the other.
  bool fits(const Surname& other) const { return has_words_of(other) || other.has_words_of(*this); }

 private:
  bool has(std::uint64_t word) const { return word == first_word || word == last_word; }
  bool has_words_of(const Surname& other) const { return has(other.first_word) && has(other.last_word); }
};

/// A hash of all the words of a name, whatever their order, case, accents and spacing. 0 if it has none, as `?` has.
std::uint64_t digest_of_words(std::string_view name);
/// The same, but their order counts.
std::uint64_t digest_of_phrase(std::string_view text);

/// Takes the next word off a name, and gives a byte for each letter, without case and accents. Empty at the end.
std::string take_plain_word(std::string_view& name);

/// Which parts of a name may be the start of longer ones: initials and the like, or any where all else agrees.
enum class Cuts : std::uint8_t { marked, any };

/// Whether the surnames fit, and the first names do not disagree. One may be left out or cut short, as in `Arvel, T`.
bool may_name_one_player(std::string_view one, std::string_view other, Cuts cuts = Cuts::marked);

}  // namespace pgnlint::collection
