#pragma once

#include <variant>

#include "game/events.hpp"
#include "tree/blocks.hpp"

namespace pgnlint::tree {

enum class NodeId : std::uint32_t { root };

/// An event that is no move, with its text in UTF-8.
struct Note {
  game::Event::Kind kind;
  std::string text{};
  std::uint32_t number = 0;
  bool follows_number = false;
  bool stays_whole = false;

  game::Event event() const {
    return {.kind = kind, .text = text, .number = number, .follows_number = follows_number, .stays_whole = stays_whole};
  }
};

/// A move with the position after it, or the start. It keeps its notes and variations in the order of the text.
struct Node {
  chess::Position position;
  chess::Move move{};
  std::string san{};
  NodeId parent = NodeId::root;
  std::optional<NodeId> next{};                     // In its own line.
  std::vector<Note> before{};                       // Only if it starts a variation, or they follow its number.
  std::vector<std::variant<Note, NodeId>> after{};  // A node among them starts a variation, which replaces this move.
  bool is_removed = false;
};

/// A game that owns its tags, moves and notes. Nodes name each other by number, so nothing here recurses, and a
/// number stays good for the life of the tree.
class GameTree {
 public:
  using Tags = std::vector<std::pair<std::string, std::string>>;

  GameTree(Variant variant, const chess::Position& start) : variant_(variant) { nodes_.push_back({start}); }

  Variant variant() const { return variant_; }
  Node& operator[](NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
  const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  /// Of all nodes that it has ever had, with the root. A node's number is higher than its parent's.
  std::size_t size() const { return nodes_.size(); }
  NodeId end_of_main_line() const;
  /// The moves that answer it, the main one first.
  std::vector<NodeId> children(NodeId id) const;

  /// As the last child. The move must be legal there.
  NodeId add(NodeId parent, chess::Move move, std::string san);
  /// With all that follows it.
  void remove(NodeId id);
  /// Makes it its parent's first child.
  void promote(NodeId id);

  /// `on_node` hears of each move's node before its event.
  void for_each_event(const game::EventSink& sink, const std::function<void(NodeId)>& on_node = {}) const;

  // For who gives the events of only some nodes.
  void give_start(const Tags& its_tags, std::string_view its_result, const game::EventSink& sink) const;
  game::Event move_event(NodeId id) const;

  Tags tags{};
  std::vector<Note> above_tags{};
  std::vector<Note> below_result{};  // What followed the last game of a file.
  std::string result = "*";
  std::string result_after_moves = "*";  // It may be a forfeit.

 private:
  friend class TreeBuilder;

  NodeId add_unlinked(NodeId parent, chess::Move move, std::string san);
  void arrange(NodeId parent, const std::vector<NodeId>& new_children);

  Variant variant_;
  Blocks<Node> nodes_;
};

/// Leaves some events out of those that a sink gets.
using EventFilter = std::function<game::EventSink(game::EventSink)>;

/// For a valid game.
GameTree build_tree(const game::Game& game, const EventFilter& filter = {});

}  // namespace pgnlint::tree
