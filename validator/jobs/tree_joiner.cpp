#include "jobs/tree_joiner.hpp"

namespace pgnlint::jobs {

void TreeJoiner::join(GameTrees& batch) {
  has_loss_ = has_loss_ || batch.has_loss();
  if (!takes_all_) {
    if (!batch.trees.empty()) sink_({std::move(batch.trees)});
    return;
  }
  put_notes_above_games(batch);
  if (batch.trees.empty()) return;
  std::vector<tree::GameTree> trees = std::exchange(held_, {});
  std::move(batch.trees.begin(), batch.trees.end() - 1, std::back_inserter(trees));
  held_.push_back(std::move(batch.trees.back()));
  if (!trees.empty()) sink_({std::move(trees)});
}

void TreeJoiner::end_file(const input::Input& input, bool was_read_to_end) {
  const bool is_whole = !std::exchange(has_loss_, false) && was_read_to_end && !is_more_than_pgn(input);
  if (held_.empty()) return;
  held_.back().below_result = std::exchange(waiting_, {});
  sink_({std::exchange(held_, {}), is_whole ? &input : nullptr});
}

void TreeJoiner::put_notes_above_games(GameTrees& batch) {
  auto note = batch.notes_between.begin();
  for (std::size_t i = 0; i <= batch.trees.size(); ++i) {
    for (; note != batch.notes_between.end() && note->first == i; ++note) waiting_.push_back(std::move(note->second));
    if (i == batch.trees.size()) break;
    std::vector<tree::Note>& above = batch.trees[i].above_tags;
    above.insert(above.begin(), waiting_.begin(), waiting_.end());
    waiting_.clear();
  }
}

}  // namespace pgnlint::jobs
