#pragma once

#include "stream/batch.hpp"

namespace pgnlint::stream {

/// The one text that the games of a run are written to.
struct Join {
  bool has_several_inputs = false;
  const Language* language = nullptr;  // What it will be read in, if that is known.

  /// Whether this document's games get other neighbours there, or other settings.
  bool moves_games_of(const Document& document) const;
  /// Appends a game as it was written, with its `rewrite::closing_of` and an empty line.
  void add_copy(std::string_view game, std::string_view closing, const Language& written_in, text::Buffer& out) const;
};

}  // namespace pgnlint::stream
