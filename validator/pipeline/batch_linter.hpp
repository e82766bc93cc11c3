#pragma once

#include "pipeline/parts.hpp"
#include "pipeline/survey.hpp"
#include "select/selection.hpp"
#include "select/tag_census.hpp"

namespace pgnlint::pipeline {

/// What linting has met.
struct Tally {
  std::uint64_t games = 0;  // Chosen or not.
  std::uint64_t unchosen_games = 0;
  std::uint64_t undrawn_games = 0;        // Those of them that the sample or the shard does not have.
  std::uint64_t half_searched_games = 0;  // Those whose main line breaks off before the search has found a position.
  std::uint64_t texts_without_games = 0;  // In a column.
  std::uint64_t warnings = 0;
  std::uint64_t snippets = 0;  // Of hosts.
  select::SeenTags tags{};
  bool has_converted_text = false;  // A tag or comment that was wanted is no UTF-8.
  bool ends_in_cut = false;         // The file ends in the middle of a game.

  void pass_over(bool is_drawn);
  void take(Tally& later);
};

/// One worker's linter, with the run's choice of games, their numbers, and their matches with earlier games.
///
/// Those two hang on all earlier batches. Where they are needed, it first goes through the batch in silence, and
/// settles them in the batch's turn.
class BatchLinter {
 public:
  /// With `wants_only_faults`, the listener need not hear of a game that is known to have none.
  BatchLinter(const select::Selection& selection, Carried* carried, bool wants_only_faults);

  std::size_t preparing_steps() const { return steps_.size(); }
  void prepare(std::size_t step, Batch& batch);

  fields::Source source_of(const Part& part, Tally& tally) const;
  /// `visit` must call `lint` with each part.
  void for_each_part(const Batch& batch, const PartReader::Visitor& visit);
  /// The listener hears of the chosen games. The others go into the tally. Returns the count of both.
  std::uint64_t lint(const Part& part, const lint::Listener& listener, Tally& tally);

 private:
  using Preparation = void (BatchLinter::*)(const Batch&, Survey&);

  void find_games(const Batch& batch, Survey& survey);
  void number_games(const Batch& batch, Survey& survey);
  void sketch_games(const Batch& batch, Survey& survey);
  void compare_games(const Batch& batch, Survey& survey);

  /// Whether the games are counted as they are linted, which only a lone worker can do.
  bool counts_in_passing() const { return !carried_->has_several_workers && carried_->games; }
  void visit_parts(const Batch& batch, const PartReader::Visitor& visit);
  std::uint64_t lint(const Part& part, const lint::Settings& settings, const lint::Listener& listener,
                     select::TagCensus* census, Tally& tally);

  const select::Selection& selection_;
  Carried* carried_;
  bool wants_only_faults_;
  std::vector<Preparation> steps_;
  select::TagCensus census_;
  lint::Linter linter_;
  PartReader parts_;
  // Where it is in a batch:
  std::size_t last_sketch_count_ = 0;
  std::uint64_t games_before_ = 0;  // In the document.
  std::uint64_t games_of_earlier_documents_ = 0;
  std::span<const Survey::Shortcut> shortcuts_;
  std::span<const collection::Match> matches_;
};

}  // namespace pgnlint::pipeline
