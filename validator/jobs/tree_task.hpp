#pragma once

#include "jobs/format_task.hpp"
#include "options/run_options.hpp"
#include "tree/game_tree.hpp"

namespace pgnlint::jobs {

struct GameTrees {
  std::vector<tree::GameTree> trees{};
  /// The text between games, by the index of the tree that it stands before.
  std::vector<std::pair<std::size_t, tree::Note>> notes_between{};
  std::size_t nodes = 0;
  std::uint64_t games = 0;
  std::vector<std::string> troubles{};
  RewriteCounts counts{};
  bool has_lost_part = false;  // A variation that was ignored, or bytes that are no UTF-8.

  std::size_t weight() const { return (nodes + notes_between.size()) * sizeof(tree::Node); }
  /// Whether the trees lack something that the text says.
  bool has_loss() const {
    return has_lost_part || counts.invalid_games + counts.doubtful_games + counts.doubtful_texts > 0;
  }
  void clear() { *this = {}; }
};

/// Makes a tree of each valid game.
class TreeTask : public pipeline::TaskDefaults {
 public:
  using Product = GameTrees;

  /// The options must outlive it.
  explicit TreeTask(const options::RunOptions& run) : run_(run) {}
  TreeTask(const TreeTask& other) : TreeTask(other.run_) {}

  static bool uses_words() { return true; }
  void begin_part(const pipeline::Part& part);
  void take_section(lint::RecordLoan record, const pipeline::TaskContext<GameTrees>& context);

 private:
  void add_notes(lint::RecordLoan record, const pipeline::TaskContext<GameTrees>& context);
  void add_mended(lint::RecordLoan record, const pipeline::TaskContext<GameTrees>& context);
  void add_text(std::string_view text, const pipeline::TaskContext<GameTrees>& context);
  void add_tree(const game::Game& game, const pipeline::TaskContext<GameTrees>& context) const;

  const options::RunOptions& run_;
  game::ReplayOptions replay_;
  writer::Stripped stripped_;
  std::optional<rewrite::Formatter> formatter_;
  lint::Linter linter_;
};

}  // namespace pgnlint::jobs
