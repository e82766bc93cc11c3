#pragma once

#include "lint/single_position.hpp"
#include "pgnlint/game_tree.hpp"
#include "tree/game_tree.hpp"

namespace pgnlint {

struct Position::State : lint::SinglePosition {};
struct Node::Game : tree::GameTree {};

/// The way between the public types and the engine's.
struct Internals {
  static const lint::SinglePosition& of(const Position& position) { return *position.state_; }
  static tree::GameTree& tree_of(const Node& node) { return *node.game_; }
  static tree::NodeId id_of(const Node& node) { return static_cast<tree::NodeId>(node.index_); }

  static Position position(const lint::SinglePosition& single) {
    return Position(std::make_shared<Position::State>(Position::State{single}));
  }
  static Node node(const Node& relative, tree::NodeId id) { return {relative.game_, static_cast<std::uint32_t>(id)}; }
  static Node root(tree::GameTree tree) { return {std::make_shared<Node::Game>(Node::Game{std::move(tree)}), 0}; }
  static GameTree game(tree::GameTree tree) { return GameTree(root(std::move(tree))); }
};

/// Nothing unless the move is legal. The findings count in `move`.
std::optional<lint::JudgedMove> judge_public_move(const Position& before, std::string_view move,
                                                  std::vector<Finding>& findings);

}  // namespace pgnlint
