#pragma once

#include "pipeline/batch.hpp"
#include "rewrite/game_copy.hpp"

namespace pgnlint::jobs {

/// The one text that the games of a run are written to.
struct Join {
  bool has_several_inputs = false;
  std::optional<rewrite::ReadingSettings> reading{};  // What it will be read in, if not in that of its one input.

  /// Whether this document's games get other neighbours there, or other settings.
  bool moves_games_of(const pipeline::Document& document) const;
  /// Appends a game as it was written, with its `rewrite::closing_of` and an empty line.
  void add_copy(std::string_view game, std::string_view closing, const lint::Settings& written_under,
                text::Buffer& out) const;
};

}  // namespace pgnlint::jobs
