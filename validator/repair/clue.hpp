#pragma once

#include <optional>
#include <string_view>

#include "base/san.hpp"
#include "chess/move.hpp"

namespace pgnlint::repair {

inline constexpr std::size_t longest_move = 8;

/// What a word says of its move. One that cannot be read as a whole, such as `Nc` or `BxN`, still says something.
struct Clue {
  std::optional<Role> role{};
  Origin origin{};
  std::optional<File> file{};
  std::optional<Rank> rank{};
  std::optional<Role> promoted_to{};
  std::optional<Role> victim{};
  MoveForm form = MoveForm::ordinary;
  bool captures = false;
  CheckMark mark = CheckMark::none;
  bool is_long = false;  // Its origin is there by habit.

  bool is_castling() const { return form == MoveForm::kingside_castling || form == MoveForm::queenside_castling; }
  std::optional<Square> to() const { return file && rank ? std::optional(Square(*file, *rank)) : std::nullopt; }
  /// How many of the role, the file and the rank it has.
  int parts() const { return is_castling() ? 3 : (role ? 1 : 0) + (file ? 1 : 0) + (rank ? 1 : 0); }
  /// By its role and its square.
  bool names(chess::Move move) const {
    if (move.kind == chess::MoveKind::castling) return is_castling();
    return move.kind != chess::MoveKind::null && role == move.role && to() == move.to;
  }
  bool operator==(const Clue&) const = default;
};

Clue clue_in(const WrittenMove& written);
Clue clue_in_fragment(std::string_view word, const Language& language);

/// Whether an unreadable word looks like a remark, and not like the remains of a move.
bool is_prose(std::string_view word);

}  // namespace pgnlint::repair
