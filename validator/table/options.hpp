#pragma once

#include "select/selection.hpp"
#include "table/table_plan.hpp"

// Options as a user types them, in whichever front end. A wrong one throws a `Failure` that names its flag.
namespace pgnlint::table {

struct ChoiceOptions {
  std::vector<std::string> conditions{};
  std::optional<std::string> sample{};
  std::optional<std::string> seed{};
  std::optional<std::string> shard{};
  std::optional<std::string> limit{};
};

struct RowOptions {
  std::vector<std::string> fields{};  // Empty for the default.
  bool partial = false;
  std::string plies{};
  std::optional<std::string> per_game{};
  bool final_only = false;
  bool variations = false;
  bool unique = false;
};

/// Which games, and which rows of them.
struct TableQuery {
  TablePlan plan;
  select::Selection selection;
};

select::Selection selection_of(const ChoiceOptions& choice, FenStyle style);
/// Its plan has the form of columns.
TableQuery table_query_of(fields::Subject subject, const RowOptions& rows, const ChoiceOptions& choice, FenStyle style,
                          bool ignores_variations);

// In the order of the values in `FenStyle`.
inline std::vector<std::string> en_passant_names() { return {"always", "legal", "xfen"}; }
inline std::vector<std::string> castling_names() { return {"xfen", "shredder"}; }
std::size_t index_of_choice(std::string_view option, const std::vector<std::string>& choices, std::string_view word);

}  // namespace pgnlint::table
