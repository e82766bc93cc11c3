#pragma once

#include "options/option.hpp"
#include "rewrite/reshaper.hpp"
#include "select/sort_order.hpp"
#include "table/table_plan.hpp"

namespace pgnlint::options {

/// The least finding that fails a run.
enum class FailOn : std::uint8_t { warning, error, never };

/// What the user asks for in one run. It wins over pgnlint.toml.
struct Overrides {
  Given given{};
  std::optional<FailOn> fail_on{};
  bool ignore_variations = false;
  bool suggest_repairs = true;
};

/// What the options that hold for a whole run say, in the program and in Python.
struct RunOptions : Overrides, table::TableQuery {
  Command command = Command::check;
  std::string config{};
  std::string baseline{};
  bool force_exclude = false;
  std::string stdin_filename{};
  unsigned threads = 0;  // 0 for the usable cores.

  std::string output{};
  bool overwrite = false;
  bool fix = false;
  bool unsafe_fixes = false;

  rewrite::Shape shape{};
  bool drops_copies = false;
  std::vector<select::SortKey> sort_order{};
  std::vector<fields::Column> split_by{};  // The fields in the output's name.
  std::optional<std::uint64_t> games_per_file{};
  std::optional<std::string> rest{};
  std::string new_names{};  // The path of their table.

  /// For a column, a condition, a sort or a split.
  bool needs(fields::Need need) const;
  bool needs_openings() const {
    return needs(fields::Need::openings) || (selection.retagging && selection.retagging->adds_opening);
  }
  /// A table that the user has just named is not passed over in silence.
  bool reads_openings() const { return needs_openings() || given.has("openings"); }
};

RunOptions read_run_options(Command command, Given given);
/// Those of a run, and those of its files.
std::vector<const Option*> options_of(Command command);

}  // namespace pgnlint::options
