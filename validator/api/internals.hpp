#pragma once

#include <mutex>
#include "annotations/clocks.hpp"
#include "annotations/scores.hpp"
#include "lint/single_position.hpp"
#include "pgnlint/game_tree.hpp"
#include "tree/game_tree.hpp"
#include "writer/pgn_writer.hpp"

namespace pgnlint {

struct Position::State : lint::SinglePosition {};
/// How a game's comments write clocks and scores, which only the whole of it shows.
struct CommentHabits {
  annotations::ClockReader::Unit short_clocks{};
  annotations::ScoreHabits scores{};
};

struct Node::Game : tree::GameTree {
  explicit Game(tree::GameTree tree) : tree::GameTree(std::move(tree)) {}
  /// Those of the text as it was read. A change asks first, so that no value depends on what was asked before.
  const CommentHabits& habits();
  void keep(const CommentHabits& habits) {
    std::call_once(has_habits_, [&] { habits_ = habits; });
  }

 private:
  std::once_flag has_habits_;
  CommentHabits habits_;
};

/// The way between the public types and the engine's.
struct Internals {
  static const lint::SinglePosition& of(const Position& position) { return *position.state_; }
  static tree::GameTree& tree_of(const Node& node) { return *node.game_; }
  static tree::NodeId id_of(const Node& node) { return static_cast<tree::NodeId>(node.index_); }

  static annotations::Evaluation evaluation_of(const Node& node);
  static Position position(const lint::SinglePosition& single) {
    return Position(std::make_shared<Position::State>(Position::State{single}));
  }
  static Node node(const Node& relative, tree::NodeId id) { return {relative.game_, static_cast<std::uint32_t>(id)}; }
  static Node root(tree::GameTree tree) { return {std::make_shared<Node::Game>(std::move(tree)), 0}; }
  static GameTree game(tree::GameTree tree) { return GameTree(root(std::move(tree))); }
  static const CommentHabits& habits_of(const Node& node) { return node.game_->habits(); }
  static GameTree game(tree::GameTree tree, const CommentHabits& habits) {
    GameTree made = game(std::move(tree));
    made.root_.game_->keep(habits);
    return made;
  }
};

/// Nothing unless the move is legal. The findings count in `move`.
std::optional<lint::JudgedMove> judge_public_move(const Position& before, std::string_view move,
                                                  std::vector<Finding>& findings);

/// Throws `std::length_error` for a game that is too large or too deep to be read again.
std::string text_of(const tree::GameTree& game, const writer::Style& style = {}, bool keeps_comments_whole = false);

}  // namespace pgnlint
