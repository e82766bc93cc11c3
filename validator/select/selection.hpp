#pragma once

#include "select/position_search.hpp"

namespace pgnlint::select {

/// Every `count`th game, from game `index` + 1.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

/// Which games a run takes. It depends on nothing but each game, its file and its number.
struct Selection {
  std::vector<Condition> conditions{};  // Those about a whole game.
  PositionSearch search{};
  bool searches_variations = false;
  std::optional<double> sample{};
  std::uint64_t seed = 0;
  std::optional<Shard> shard{};
  std::optional<std::uint64_t> limit{};  // Of the games that are written.
  chess::FenStyle style{};               // In which a condition sees a FEN.
  std::optional<fields::Retagging> retagging{};
  /// The user has named these, so it is worth a word if no game has one.
  std::vector<std::string> named_tags{};

  bool takes_all() const { return conditions.empty() && search.empty() && !sample && !shard && !limit; }
  bool draws() const { return sample || shard; }
  bool chooses_by_tags() const;
  bool needs(fields::Need need) const;
  bool needs_numbers() const { return draws() || needs(fields::Need::game_numbers); }
  lint::Stage last_stage() const;

  /// Whether the sample and the shard have the game with this number, which counts through all files of the run.
  bool takes_number(std::uint64_t number) const;
  /// Whether all conditions hold that this stage is the first to tell.
  bool holds(fields::GameCells& cells, lint::Stage stage) const;

  void add(Condition condition);
  void watch_for_tag(const fields::Column& column);
  /// Whether the run gives the games this tag.
  bool adds(const fields::Column& column) const;
};

}  // namespace pgnlint::select
