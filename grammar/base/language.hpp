#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "base/basics.hpp"

namespace pgnlint {
inline namespace base {

/// The piece letters of one language (PGN standard, section 17).
class Language {
 public:
  /// `letters` run from the knight to the king.
  constexpr Language(std::string_view code, std::string_view name, std::array<std::string_view, 5> letters)
      : code_(code), name_(name), letters_(letters) {
    for (unsigned i = 0; i < letters.size(); ++i) {
      if (letters[i].size() == 1) role_by_byte_[static_cast<unsigned char>(letters[i][0])] = roles[i + 1];
    }
  }

  constexpr std::string_view code() const { return code_; }
  constexpr std::string_view name() const { return name_; }
  /// Empty for the pawn.
  constexpr std::string_view letter(Role role) const { return role == Role::pawn ? "" : letters_[index_of(role) - 1]; }
  /// The role of a move that starts with this byte: a pawn's, unless the byte is a piece letter.
  constexpr Role mover(char first) const { return role_by_byte_[static_cast<unsigned char>(first)]; }
  std::optional<Role> role_of(std::string_view letter) const;

 private:
  std::string_view code_;
  std::string_view name_;
  std::array<std::string_view, 5> letters_;
  std::array<Role, 256> role_by_byte_{};
};

/// A game with `[PieceLetters "en"]` is read in English, whatever language the user has named.
inline constexpr std::string_view piece_letters_tag = "PieceLetters";

std::span<const Language> languages();
const Language& english();
/// By code or English name, in any case.
const Language* find_language(std::string_view name);

}  // namespace base
}  // namespace pgnlint
