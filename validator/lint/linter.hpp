#pragma once

#include <functional>

#include "findings/reporter.hpp"
#include "game/game.hpp"
#include "lint/settings.hpp"

namespace pgnlint::lint {

/// Whole sections of a text. What stands around them tells where lines start, and whether the file ends.
struct Passage {
  std::string_view text;
  std::size_t begin = 0;
  std::size_t end = text.size();
  bool breaks_off = false;  // A failed read ends the text, so half a game there is no game.
};

/// A section's record, with its place and its verdict.
struct JudgedGame : game::Game {
  std::size_t offset = 0;    // In the passage's text.
  std::uint64_t number = 0;  // How many games the passage has up to here.
  bool is_valid = true;
  std::uint64_t warnings = 0;
};

/// Is told of a passage in file order. What it gets holds until it returns.
struct Listener {
  /// A section's faults come before the section, and so before its verdict.
  std::function<void(const findings::Fault&, const JudgedGame&)> on_fault{};
  /// Also for what stands between games. It may use the linter itself, which ends the life of the record: so a rewrite
  /// never holds two records of a huge game.
  std::function<void(const JudgedGame&)> on_section{};
  /// The rest of a game that is too large.
  std::function<void(std::string_view)> on_skipped{};
};

/// The memory that such a section has taken is given back after it.
inline constexpr std::size_t huge_section_bytes = std::size_t{4} << 20U;

/// The one driver: reads each section, replays it, and judges it. It keeps its buffers, so a sound game allocates
/// nothing.
class Linter {
 public:
  void lint(const Passage& passage, const Settings& settings, const Listener& listener);

 private:
  reader::SectionReader reader_;
  JudgedGame game_;
};

/// The faults of a record under other settings. Its own verdict stays as it is.
void judge_again(const game::Game& game, const Settings& settings, const findings::FaultSink& sink);

}  // namespace pgnlint::lint
