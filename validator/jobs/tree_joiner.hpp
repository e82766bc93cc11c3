#pragma once

#include "jobs/request.hpp"
#include "jobs/tree_task.hpp"

namespace pgnlint::jobs {

/// Hands on the trees of batch after batch, with the text between their games.
class TreeJoiner {
 public:
  /// Among chosen games, that text would belong to none, and is left out.
  TreeJoiner(std::function<void(ReadTrees)> sink, bool takes_all) : sink_(std::move(sink)), takes_all_(takes_all) {}

  void join(GameTrees& batch);
  void end_file(const input::Input& input, bool was_read_to_end);

 private:
  void put_notes_above_games(GameTrees& batch);

  std::function<void(ReadTrees)> sink_;
  bool takes_all_;
  bool has_loss_ = false;  // In this file.
  std::vector<tree::Note> waiting_;
  std::vector<tree::GameTree> held_;  // The latest game, which may be its file's last.
};

}  // namespace pgnlint::jobs
