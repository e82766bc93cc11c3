#pragma once

#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "lint/settings.hpp"

namespace pgnlint::lint {

/// Reads and judges a text, one section at a time. It keeps its buffers, so a sound game allocates nothing.
class Linter {
 public:
  /// Only parses the section at `start`, which is inside `text`.
  const reader::Section& read(std::string_view text, std::size_t start, const Settings& settings);

  /// Judges the section that was last read. `sink` gets its faults in file order, and may look at `game()`'s
  /// section and tags. The game holds until the next call.
  const Game& judge(const Settings& settings, const FaultSink& sink);

  const Game& lint(std::string_view text, std::size_t start, const Settings& settings, const FaultSink& sink) {
    read(text, start, settings);
    return judge(settings, sink);
  }

  const Game& game() const { return game_; }

 private:
  void run_checks(const Settings& settings, Reporter& reporter);

  reader::SectionReader reader_;
  Game game_;
};

/// Where to go on after a section that is too large: a place in [`from`, `limit`), if there is one.
std::optional<std::size_t> find_resumption(std::string_view text, std::size_t from, std::size_t limit, Format format);

}  // namespace pgnlint::lint
