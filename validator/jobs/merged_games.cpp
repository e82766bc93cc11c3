#include "jobs/merged_games.hpp"

#include <stdexcept>

#include "chess/fen.hpp"
#include "variants/variants.hpp"

namespace pgnlint::jobs {

void MergedGames::add(const tree::GameTree& game) {
  const std::string start = to_fen(variants::rules_of(game.variant()), game[tree::NodeId::root].position);
  const auto [entry, is_new] = by_start_.emplace(std::pair(game.variant(), start), mergers_.size());
  tree::Merger& merger = is_new ? mergers_.emplace_back(game) : mergers_[entry->second];
  merger.add(game);
  if (merger.bytes() > reader::max_game_bytes)
    throw std::length_error(
        "the merged game would be larger than 64 MiB, which is the limit: choose fewer games, or add `--max-plies` or "
        "`--strip comments`");
}

void MergedGames::drain(const std::function<void(const tree::GameTree&)>& visit) {
  for (by_start_.clear(); !mergers_.empty(); mergers_.pop_front()) visit(std::move(mergers_.front()).finish());
}

}  // namespace pgnlint::jobs
