#pragma once

#include "config/policy.hpp"
#include "input/inputs.hpp"
#include "options/run_options.hpp"
#include "pipeline/documents.hpp"
#include "terminal/console.hpp"

namespace pgnlint::cli::usage {

using options::Command;
using options::Option;

/// The command line. What it leaves open, pgnlint.toml or a default decides.
struct Arguments : options::RunOptions {
  options::Words operands{};  // Paths, a FEN's fields, or a name.
  std::string format{};
  terminal::ColorChoice color = terminal::ColorChoice::automatic;
  bool no_config = false;

  std::size_t batch_bytes = pipeline::usual_batch_bytes;
  bool statistics = false;
  std::string write_baseline{};
  bool diff = false;
  bool check_only = false;
  bool drop_invalid = false;
  bool raw_text = false;
  std::optional<std::string> other_sheets{};
  Color point_of_view = Color::white;
  options::Words moves{};
};

struct CommandUsage {
  Command command;
  std::string_view name;
  std::string_view job;
  Option operand;  // Only its value and its help count.

  /// In the order of the help.
  std::vector<const Option*> options() const;
  /// What the help says below them.
  std::string footer() const;
};

std::span<const CommandUsage> all_commands();
/// Throws `Failure` for wrong usage.
Arguments read_arguments(Command command, options::Given given);

/// The configuration files, with the flags on top. Throws `Failure`.
config::Policies policies_of(const Arguments& arguments);

/// Whether `fmt` writes its games out, and leaves the files alone.
bool formats_to_stream(const Arguments& arguments);

input::Search search_of(const Arguments& arguments);

/// Throws `Failure` if `-o` or `--write-baseline` names a file with other content, or both name one.
void refuse_other_content(const Arguments& arguments);

/// For `fen` and `games`. Throws `Failure` for wrong usage.
table::TablePlan table_plan_of(const Arguments& arguments);

/// What to tell the user if the output's name promises another format than it gets. Else empty.
std::string misnamed_output_note(const Arguments& arguments);

}  // namespace pgnlint::cli::usage
