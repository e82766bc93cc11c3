#pragma once

#include "chess/fen.hpp"
#include "game/scores.hpp"
#include "game/walk.hpp"
#include "table/move_fields.hpp"
#include "table/rows.hpp"

namespace pgnlint::table {

enum class Field : std::uint8_t {
  file,
  game,
  line,
  ply,
  result,
  fen,
  fen_before,
  variation,
  comment,
  nags,
  clock,
  eval_cp,
  eval_mate,
  notes,
  of_move,
  tag,
};

struct Column {
  std::string name;
  Field field;
  const MoveField* move_field = nullptr;
};

/// Throws `Failure` for an unknown name.
std::vector<Column> columns_named(const std::vector<std::string>& names);
std::string csv_header(const std::vector<Column>& columns);

/// One position, with all that a row can say of it.
struct Row {
  const game::Game& game;
  const game::Step* step;  // Null for the start position.
  std::string_view file;
  std::uint64_t game_number;
  std::uint64_t line;
  std::vector<std::string> notes;
};

/// Writes the rows of `fen --format csv` and `jsonl`.
class RowWriter {
 public:
  RowWriter(const std::vector<Column>& columns, bool as_json, chess::FenStyle style)
      : columns_(columns), as_json_(as_json), style_(style) {}

  bool needs(Field field) const;
  void begin_game(const game::Game& game);
  void write(const Row& row, Rows& rows);

 private:
  const std::vector<Column>& columns_;
  bool as_json_;
  chess::FenStyle style_;
  game::ScoreHabits score_habits_;
  std::vector<std::optional<std::string>> tag_values_;  // By column.
};

}  // namespace pgnlint::table
