#pragma once

#include "stream/parts.hpp"
#include "stream/turns.hpp"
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
  std::uint64_t pieces = 0;  // Of hosts.
  table::SeenTags tags{};

  void pass_over(bool is_drawn);
  void take(Tally& later);
};

/// One worker's linter, with the run's choice of games, their numbers, and their matches with earlier games.
///
/// Those two hang on all earlier batches. Where they are needed, it first goes through the batch in silence, and then
/// takes its turn with the other workers.
class BatchLinter {
 public:
  /// With `wants_only_faults`, the listener need not hear of a game that is known to have none.
  BatchLinter(const table::Selection& selection, Turns turns, bool wants_only_faults)
      : selection_(selection), turns_(turns), wants_only_faults_(wants_only_faults), census_(selection.named_tags) {}

  /// `visit` must call `lint` with each part.
  void for_each_part(const Batch& batch, const PartReader::Visitor& visit);
  /// The listener hears of the chosen games. The others go into the tally. Returns the count of both.
  std::uint64_t lint(const Part& part, const lint::Listener& listener, Tally& tally);

  lint::Linter& linter() { return linter_; }

 private:
  /// A game that need not be read again.
  struct Shortcut {
    collection::Site site;
    std::size_t end;
    bool is_drawn;  // Then it is chosen too, and has no fault.
  };

  void take_turns(const Batch& batch);
  std::uint64_t count_games(const Batch& batch);
  void keep_undrawn_games();
  void sketch_games(const Batch& batch);
  void drop_shortcuts_with_matches();
  void visit_parts(const Batch& batch, const PartReader::Visitor& visit);
  std::uint64_t lint(const Part& part, const lint::Settings& settings, const lint::Listener& listener,
                     table::TagCensus* census, Tally& tally);

  const table::Selection& selection_;
  Turns turns_;
  bool wants_only_faults_;
  table::TagCensus census_;
  lint::Linter linter_;
  PartReader parts_;
  // Of the batch:
  std::uint64_t games_before_ = 0;
  std::vector<Shortcut> shortcuts_;
  collection::Sketches sketches_;
  std::vector<collection::Match> matches_;
  // How far its parts have been linted:
  std::uint64_t games_so_far_ = 0;
  std::size_t next_shortcut_ = 0;
};

}  // namespace pgnlint::stream
