#pragma once

#include "lint/linter.hpp"
#include "stream/game_counter.hpp"
#include "table/selection.hpp"
#include "table/tag_census.hpp"

namespace pgnlint::stream {

/// What linting has met.
struct Tally {
  std::uint64_t games = 0;  // Chosen or not.
  std::uint64_t unchosen_games = 0;
  std::uint64_t undrawn_games = 0;        // Those of them that the sample or the shard does not have.
  std::uint64_t texts_without_games = 0;  // In a column.
  std::uint64_t warnings = 0;
  table::SeenTags tags{};

  void pass_over(bool is_drawn);
  void take(Tally& later);
};

/// One worker's linter, with the run's choice of games and their numbers.
class BatchLinter {
 public:
  /// Without a counter, games count from their batch's start.
  BatchLinter(const table::Selection& selection, GameCounter* counter)
      : selection_(selection), counter_(counter), census_(selection.named_tags) {}

  /// Call it first for each batch.
  void begin(const Batch& batch);
  /// The listener hears of the chosen games. The others go into the tally. Returns the count of both.
  std::uint64_t lint(const Batch& batch, const table::Source& source, const lint::Listener& listener, Tally& tally);

  lint::Linter& linter() { return linter_; }

 private:
  struct Extent {
    std::size_t begin;
    std::size_t end;
  };

  void find_games(const Batch& batch);
  lint::Choice tallying_choice(const Batch& batch, const table::Source& source, Tally& tally);

  const table::Selection& selection_;
  GameCounter* counter_;
  table::TagCensus census_;
  lint::Linter linter_;
  std::uint64_t games_before_ = 0;
  std::vector<Extent> games_;  // Those of the batch, if they had to be counted first.
};

}  // namespace pgnlint::stream
