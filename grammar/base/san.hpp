#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/basics.hpp"
#include "base/language.hpp"

namespace pgnlint {
inline namespace base {

enum class MoveForm : std::uint8_t { ordinary, promotion, kingside_castling, queenside_castling, drop, null };
enum class CheckMark : std::uint8_t { none, check, mate };

/// What a move says of the square that it starts from: nothing, the file, the rank or both.
class Origin {
 public:
  static constexpr unsigned codes = 0x89;

  constexpr Origin() = default;
  constexpr explicit Origin(File file) : code_(static_cast<Code>(index_of(file) + 1)) {}
  constexpr explicit Origin(Rank rank) : code_(static_cast<Code>((index_of(rank) + 1) << 4U)) {}
  constexpr explicit Origin(Square square) : Origin(Origin(square.file()).with(square.rank())) {}

  constexpr Origin with(Rank rank) const {
    Origin both;
    both.code_ = static_cast<Code>((code() & 15U) | Origin(rank).code());
    return both;
  }
  constexpr std::optional<File> file() const {
    return (code() & 15U) != 0 ? std::optional(static_cast<File>((code() & 15U) - 1)) : std::nullopt;
  }
  constexpr std::optional<Rank> rank() const {
    return code() > 15 ? std::optional(static_cast<Rank>((code() >> 4U) - 1)) : std::nullopt;
  }
  constexpr std::optional<Square> square() const {
    return length() == 2 ? std::optional(Square(*file(), *rank())) : std::nullopt;
  }
  constexpr unsigned length() const { return (file() ? 1U : 0U) + (rank() ? 1U : 0U); }
  constexpr bool empty() const { return code() == 0; }
  /// Below `codes`, for tables.
  constexpr unsigned code() const { return index_of(code_); }
  constexpr bool operator==(const Origin&) const = default;

 private:
  enum class Code : std::uint8_t {};
  Code code_{};
};

/// A move as written. It becomes a move only in a position.
struct San {
  MoveForm form = MoveForm::ordinary;
  Role role = Role::pawn;
  Origin origin{};
  Square to{};
  Role promoted_to = Role::pawn;  // Only for `MoveForm::promotion`.
  bool capture = false;
  CheckMark mark = CheckMark::none;

  constexpr bool is_castling() const {
    return form == MoveForm::kingside_castling || form == MoveForm::queenside_castling;
  }
  constexpr bool operator==(const San&) const = default;
};

std::string to_string(const San& san, const Language& language = english());

/// The ways in which a readable move departs from SAN.
enum class Deviation : std::uint8_t {
  castling_spelling,
  long_algebraic,
  letter_case,
  figurine,
  look_alike,
  pawn_letter,
  capture_spelling,
  short_pawn_capture,
  en_passant_suffix,
  check_spelling,
  promotion_spelling,
};

/// A move in any spelling that is read.
struct WrittenMove {
  San san{};
  Flags<Deviation> deviations{};
  bool names_role = false;        // Without a letter, `g1f3` is the move of whatever stands on g1.
  bool names_target_rank = true;  // Not in `ed`.
  Span role_letter{};             // Within the move's text.
  Span promotion_letter{};
  Span unknown_letter{};  // One of the two, if the language has no such piece.
};

}  // namespace base
}  // namespace pgnlint
