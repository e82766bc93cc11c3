#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "input/inputs.hpp"
#include "options/run_options.hpp"

// What an output must not replace. Each function throws `Failure` for that. `option` is the one that has named the
// path.
namespace pgnlint::runs {

enum class Content : std::uint8_t { games, positions, baseline, settings, report };

/// What `extract` writes to this file.
inline Content extracted_to(const std::string& path) {
  return input::is_named_as_positions(path) ? Content::positions : Content::games;
}

/// Games, a baseline or the settings, unless the run writes the same.
void refuse_other_content(std::string_view option, const std::string& path, Content written,
                          const options::RunOptions& run);

/// A file of a kind that the run reads, unless `--overwrite` is given. The shell makes `-o a.pgn b.pgn` of `-o *.pgn`.
void refuse_what_is_read(std::string_view option, const std::string& path, const options::RunOptions& run,
                         const std::vector<input::Input>& inputs);

/// The same for the run's own output, which may be a redirection.
void refuse_what_is_read(const options::RunOptions& run, const std::vector<input::Input>& inputs);

/// A file that is both the output and the rest.
void refuse_shared_file(std::string_view option, const std::string& path, const options::RunOptions& run);

bool is_same_path(const input::Path& first, const input::Path& second);

}  // namespace pgnlint::runs
