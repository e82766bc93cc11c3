#include "usage/arguments.hpp"

#include <algorithm>
#include "runs/overwrite_guard.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"

namespace pgnlint::cli::usage {

config::Policies policies_of(const Arguments& arguments) {
  if (!arguments.config.empty()) return config::Policies::fixed(config::read_config(arguments.config), arguments);
  return arguments.no_config ? config::Policies::fixed({}, arguments) : config::Policies::nearest(arguments);
}

bool formats_to_stream(const Arguments& arguments) {
  const auto& paths = arguments.operands;
  return !arguments.diff && !arguments.check_only &&
         (!arguments.output.empty() ||
          std::all_of(paths.begin(), paths.end(), [](const auto& path) { return path == "-"; }));
}

input::Search search_of(const Arguments& arguments) {
  const bool reads_pipe =
      (arguments.command != Command::check && arguments.command != Command::fmt) || !arguments.stdin_filename.empty();
  // Text on its way through a formatter must come out again, excluded or not.
  const bool is_filter = arguments.command == Command::fmt || arguments.command == Command::repair || arguments.fix;
  return {.paths = arguments.operands.empty() ? std::vector<std::string>{reads_pipe ? "-" : "."} : arguments.operands,
          .standard_input_name = arguments.stdin_filename,
          .takes_positions = arguments.command == Command::check ||
                             (arguments.command == Command::extract && input::is_named_as_positions(arguments.output)),
          .takes_other_text =
              arguments.command == Command::fmt ? formats_to_stream(arguments) : arguments.command != Command::repair,
          .excludes_named_paths = arguments.force_exclude,
          .excludes_standard_input = arguments.force_exclude && !is_filter};
}

namespace {

runs::Content content_written(const Arguments& arguments) {
  using runs::Content;
  const auto& operands = arguments.operands;
  const bool reads_pipe = std::find(operands.begin(), operands.end(), "-") != operands.end() ||
                          (operands.empty() && !arguments.stdin_filename.empty());
  if (arguments.diff || arguments.check_only) return Content::report;
  if (arguments.command == Command::fmt || (arguments.command == Command::repair && arguments.format != "jsonl"))
    return Content::games;
  if (arguments.command == Command::merge) return Content::games;
  if (arguments.command == Command::extract) return runs::extracted_to(arguments.output);
  if (arguments.fix && reads_pipe)
    return input::format_of(arguments.stdin_filename).value_or(lint::Format::pgn) == lint::Format::pgn
               ? Content::games
               : Content::positions;
  return arguments.command == Command::fen ? Content::positions : Content::report;
}

}  // namespace

void refuse_other_content(const Arguments& arguments) {
  runs::refuse_other_content("output", arguments.output, content_written(arguments), arguments);
  runs::refuse_other_content("write-baseline", arguments.write_baseline, runs::Content::baseline, arguments);
  if (!arguments.output.empty() && arguments.output != "-" &&
      runs::is_same_path(arguments.output, arguments.write_baseline) &&
      input::stamp_of(arguments.output).value_or(input::Stamp{.is_regular = true}).is_regular)
    throw text::Failure(text::shown_name(arguments.output) + ": `-o` and `--write-baseline` need a file each");
}

}  // namespace pgnlint::cli::usage
