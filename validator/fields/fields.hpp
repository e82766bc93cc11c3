#pragma once

#include <span>

#include "fields/position_cells.hpp"

namespace pgnlint::fields {

/// `byte` and `entry` are only the items of a board and of a map.
enum class Type : std::uint8_t {
  boolean,
  integer,
  decimal,
  text,
  integer_list,
  text_list,
  hash,
  board,
  map,
  byte,
  entry
};

std::string_view name_of(Type type);
/// The types of a list's items, or of an entry's name and value. Else none.
std::vector<Type> parts_of(Type type);

/// What a run must keep track of for a field's sake.
enum class Need : std::uint8_t { nothing, game_numbers, words, openings };

/// What a column can hold. The writers, the filters, the help and the docs all go by this.
struct Field {
  std::string_view name;
  Type type;
  std::string_view meaning;
  // Only `line` has both of these.
  Value (*of_game)(GameCells&) = nullptr;
  Value (*of_position)(PositionCells&) = nullptr;
  Value (*of_move)(const MoveAnalysis&) = nullptr;  // For `board`.
  lint::Stage stage = lint::Stage::judged;          // From which on `of_game` may be asked.
  std::vector<std::string> (*choices)() = nullptr;  // All its values, if they are few.
  /// A shorter way to what `of_position` gives after a move that is no null move. It returns the end, and `out` must
  /// have `PositionCells::max_spelled_bytes` of room.
  char* (*spell)(const PositionCells&, char* out) = nullptr;
  Need need = Need::nothing;
  bool is_notation = false;  // Its letter case has a meaning, as in `b` and `B`.
};

std::span<const Field> all_fields();
/// Null if there is none of this name.
const Field* find_field(std::string_view name);

}  // namespace pgnlint::fields
