#pragma once

#include "pipeline/lint_job.hpp"
#include "rewrite/repaired_line.hpp"
#include "text/line_ends.hpp"

namespace pgnlint::jobs {

struct RewriteCounts {
  std::uint64_t fixes = 0;
  std::uint64_t invalid_games = 0;
  std::uint64_t uncopied_games = 0;  // Those of them that were to be copied, and could not be.
  std::uint64_t repaired_games = 0;
  std::uint64_t changed_moves = 0;
  std::uint64_t doubtful_moves = 0;  // Those of them for which another reading is nearly as likely.
  std::uint64_t doubtful_games = 0;  // The export format would erase the sign of a slip.
  std::uint64_t doubtful_texts = 0;  // The same, between games.
  std::uint64_t renamed_players = 0;
  std::uint64_t texts_left_out = 0;  // From between games.
  void add(const RewriteCounts& more);
};

/// What `--fix`, `fmt` and `repair` make of a batch: its text, with some of its sections replaced.
class Rewritten {
 public:
  /// What a repair cannot settle. It names its game.
  struct PlacedRemark {
    Location at;
    std::string message;
  };

  /// A game that was repaired, for an editor to show.
  struct Mended {
    std::uint64_t number;
    Location start;
    std::string written;
    std::string text;
    std::vector<rewrite::RepairedMove> moves;
  };

  text::Buffer text{};
  std::vector<std::string> troubles{};  // What could not be rewritten, though it should have been.
  std::vector<PlacedRemark> remarks{};
  std::vector<Mended> mended{};
  RewriteCounts counts{};

  void replace(std::string_view original, std::string_view replacement);
  void replace(std::string_view original, const text::Edits& edits);
  std::size_t weight() const { return text.size() + (troubles.size() + remarks.size()) * 256; }
  void clear();

  /// Calls `keep(piece)` and `change(before, after)` in the order of the text. With `starts_lines`, each new section
  /// starts a line of its own.
  void for_each_piece(text::LineWatch& line, bool starts_lines, const std::function<void(std::string_view)>& keep,
                      const std::function<void(std::string_view, std::string_view)>& change) const;

 private:
  /// Bytes of `text` that stand for other bytes of the input.
  struct Replaced {
    std::size_t offset;
    std::size_t length;
    std::string_view original;  // In the batch.
  };

  std::vector<Replaced> changes_;
};

}  // namespace pgnlint::jobs
