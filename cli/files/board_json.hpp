#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pgnlint::cli::files {

struct BoardDescription {
  std::string fen;
  std::optional<std::string> variant;
};

/// Reads what `board --format json` writes. The object's own `fen` is ignored, so that its matrix can be edited.
/// Throws `Failure`.
BoardDescription read_board_json(std::string_view text);

}  // namespace pgnlint::cli::files
