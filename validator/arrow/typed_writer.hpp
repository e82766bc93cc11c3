#pragma once

#include "arrow/chosen_line.hpp"
#include "arrow/typed_rows.hpp"

namespace pgnlint::arrow {

/// Turns games into typed columns.
class TypedWriter {
 public:
  using Product = TypedRows;

  /// The plan must have columns, and outlive the writer.
  explicit TypedWriter(const table::TablePlan& plan);

  /// `hand_on` must empty the rows.
  void write(fields::GameCells& cells, TypedRows& rows, const std::function<void()>& hand_on);

 private:
  /// A column that differs from position to position.
  struct Varying {
    std::size_t index;
    const fields::Field* field;
    ChosenLine::Fill fill;
  };
  /// One that does not, and its cell for the game at hand.
  struct Shared {
    std::size_t index;
    TypedColumn cell;
    bool is_file;
  };

  void begin_rows(TypedRows& rows);
  void end_rows(TypedRows& rows, std::size_t count);
  void write_positions(fields::GameCells& game_cells, TypedRows& rows, const std::function<void()>& hand_on);

  const table::TablePlan& plan_;
  std::vector<Varying> varying_;
  std::vector<Shared> shared_;
  // A batch is of one file, whose name may be as long as the rest of a row. So all its batches share one column.
  std::string file_;
  TypedColumn file_column_{fields::Type::text};
  ChosenLine line_;
  Slab slab_;
  std::vector<TypedColumn::Sizes> last_sizes_;  // The next rows will be about as many, and growing would copy.
};

}  // namespace pgnlint::arrow
