#pragma once

#include "arrow/typed_column.hpp"
#include "table/table_plan.hpp"

namespace pgnlint::arrow {

/// The rows of a game's main line. It fills the most wanted columns each in one go, which is quicker than row by row,
/// and gives the same cells.
class ChosenLine {
 public:
  using Fill = void (ChosenLine::*)(TypedColumn&) const;

  /// Null if there is no such way for this field.
  static Fill fill_for(const fields::Field& field);

  /// False for a game whose rows it cannot give: with rows of variations, a null move, or too many to hold at once.
  bool choose(const table::TablePlan& plan, fields::GameCells& cells);
  std::size_t count() const { return numbers_.size() + (has_start_ ? 1 : 0); }

 private:
  struct Played {
    chess::Move move;
    Span span;
  };

  void fill_ply(TypedColumn& column) const;
  void fill_san(TypedColumn& column) const;
  void fill_uci(TypedColumn& column) const;
  void fill_fen(TypedColumn& column) const;
  void fill_fen_before(TypedColumn& column) const;
  void append_fens(TypedColumn& column, std::uint32_t plies_earlier) const;
  void fill_board(TypedColumn& column) const;
  void fill_board_before(TypedColumn& column) const;
  void append_boards(TypedColumn& column, std::uint32_t plies_earlier) const;

  const lint::JudgedGame* game_ = nullptr;
  chess::FenStyle style_;
  std::vector<Played> plies_;  // Chosen or not.
  bool has_start_ = false;
  std::vector<std::uint32_t> numbers_;  // Of the chosen plies.
};

}  // namespace pgnlint::arrow
