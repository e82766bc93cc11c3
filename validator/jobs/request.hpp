#pragma once

#include <stop_token>

#include "arrow/typed_rows.hpp"
#include "config/baseline.hpp"
#include "input/inputs.hpp"
#include "options/run_options.hpp"
#include "table/table_plan.hpp"
#include "tree/game_tree.hpp"

// Whole runs for a front end that hands values to a program, and prints nothing. The first input that cannot be read
// ends one with `UnreadableInput`, after the results before the fault. `stop` ends one with `Cancelled`.
namespace pgnlint::jobs {

struct Request {
  config::SharedPolicy policy;
  input::Found found{};
  unsigned workers = 0;  // 0 for the cores that are usable when it is read.

  /// Whether it is held in memory, and so short that a thread would cost more than it saves.
  bool is_small() const;
};

/// The message names the input.
class UnreadableInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a run's results do not show.
struct Omissions {
  std::uint64_t games_left_out = 0;  // A text of a column that has no game counts as one.
  std::string about_games{};         // Their count and the first cause, if there are any.
  std::vector<std::string> others{};

  void add_notices(const input::Skipped& skipped, std::uint64_t converted_files);
};

Omissions read_typed_rows(const Request& request, const table::TableQuery& query,
                          const arrow::TypedRowJoiner::Sink& sink, const std::stop_token& stop);

struct ReadTrees {
  std::vector<tree::GameTree> trees;
  /// Set if these end a file, and its trees have all that it says.
  const input::Input* whole_file = nullptr;
};

/// Unless games are chosen, the text between them goes above the tags of the next one, or else below the last.
Omissions read_trees(const Request& request, const options::RunOptions& run, const std::function<void(ReadTrees)>& sink,
                     const std::stop_token& stop);

/// The sink gets whole lines of JSON.
Omissions read_findings(const Request& request, std::optional<config::Baseline> baseline,
                        const std::function<void(std::string)>& sink, const std::stop_token& stop);

}  // namespace pgnlint::jobs
