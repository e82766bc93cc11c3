#include "runs/overwrite_guard.hpp"

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "config/baseline.hpp"
#include "embedded/host.hpp"
#include "input/whole_text.hpp"
#include "lint/file_kind.hpp"
#include "output/system.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/phrase.hpp"

namespace pgnlint::runs {
namespace {

using input::Path;
using Inputs = std::vector<input::Input>;

/// Nothing of a file that cannot be read.
std::string start_of(const Path& path) {
  try {
    const input::File file = input::File::open(path);
    std::uint64_t bytes_read = 0;
    return std::string(open_as_text(file, bytes_read)->head());
  } catch (const text::Failure&) {
    return "";
  }
}

Content content_of(const Path& path, const options::RunOptions& run) {
  if (!input::has_content(path)) return Content::report;
  for (const std::string_view table : {"rename", "openings"}) {
    if (run.given.has(table) && is_same_path(path, run.given.words(table).back())) return Content::settings;
  }
  if (is_same_path(path, run.config) || is_same_path(path, config::nearest_config_path().value_or("")) ||
      path.filename() == config::config_file_name)
    return Content::settings;
  const std::string start = start_of(path);
  if (is_same_path(path, run.baseline) || config::starts_as_baseline(start)) return Content::baseline;
  if (const auto format = input::format_of(path.string()))
    return format == lint::Format::pgn ? Content::games : Content::positions;
  return lint::starts_as_games(start) ? Content::games : Content::report;
}

/// By its name, whatever its compression. A format's extensions are one kind.
std::string kind_of(const Path& path) {
  const std::string name = path.string();
  if (const auto format = input::format_of(name)) return format == lint::Format::pgn ? ".pgn" : ".fen";
  if (embedded::is_named_as_table(name)) return ".csv";
  if (embedded::host_kind_of(name, std::nullopt, {})) return ".md";
  std::string extension = Path(text::without_compression(name)).extension().string();
  std::transform(extension.begin(), extension.end(), extension.begin(), to_small);
  return extension;
}

bool reads_kind(const std::string& kind, const options::RunOptions& run, const Inputs& inputs) {
  if (kind == ".pgn" || (kind == ".csv" && run.given.has("column"))) return true;
  return std::any_of(inputs.begin(), inputs.end(), [&](const input::Input& input) {
    const bool has_name = input.is_standard_input ? input.name != "-" : !input.stamp || input.stamp->is_regular;
    return has_name && input.error.empty() && kind_of(input.path) == kind;
  });
}

std::string as_written(std::string_view option, const options::RunOptions& run) {
  return option == "output" && run.given.spelling == text::Spelling::flag ? "`-o`"
                                                                          : spelled(run.given.spelling, option);
}

}  // namespace

bool is_same_path(const Path& first, const Path& second) {
  return !second.empty() && config::real_path(first) == config::real_path(second);
}

void refuse_other_content(std::string_view option, const std::string& path, Content written,
                          const options::RunOptions& run) {
  if (path.empty() || path == "-") return;
  const Content held = content_of(path, run);
  if (held == Content::report || held == written) return;
  constexpr std::array names{"the games", "the positions", "the baseline", "the settings"};
  throw text::Failure(text::phrase("{}: {} would overwrite {} in this file: name another file after {}",
                                   text::shown_name(path), as_written(option, run), names[index_of(held)],
                                   as_written(option, run)));
}

void refuse_what_is_read(std::string_view option, const std::string& path, const options::RunOptions& run,
                         const Inputs& inputs) {
  if (path.empty() || path == "-" || run.overwrite || !input::has_content(path)) return;
  const bool is_input = find_input(inputs, input::stamp_of(path)) != nullptr;
  if (!is_input && !reads_kind(kind_of(path), run, inputs) &&
      !reads_kind(kind_of(config::real_path(path)), run, inputs))
    return;
  throw text::Failure(text::phrase(
      "{}: {} would overwrite {}: name another file, or add {} to replace all that it holds", text::shown_name(path),
      as_written(option, run), is_input ? "this input" : "a file of the kind that this run reads",
      switched_on(run.given.spelling, "overwrite")));
}

void refuse_what_is_read(const options::RunOptions& run, const Inputs& inputs) {
  refuse_what_is_read("output", run.output, run, inputs);
  if (!run.output.empty() && run.output != "-") return;
  if (const input::Input* input = find_input(inputs, output::standard_output().stamp()))
    throw text::Failure(text::shown_name(input->name) + ": the output would overwrite this input");
}

void refuse_shared_file(std::string_view option, const std::string& path, const options::RunOptions& run) {
  const auto is_piped = [](const std::string& name) { return name.empty() || name == "-"; };
  const std::string other = option == "rest" ? run.output : run.rest.value_or("-");
  const std::optional<input::Stamp> stamp = input::stamp_of(path);
  const bool is_shared = is_piped(other) ? (option == "rest" && is_piped(path)) ||
                                               (stamp && stamp->is_same_file(output::standard_output().stamp()))
                                         : is_same_path(path, other) && (!stamp || stamp->is_regular);
  if (is_shared && run.rest)
    throw text::Failure(text::phrase("the output and {} need a file each", as_written("rest", run)));
}

}  // namespace pgnlint::runs
