#include "tree/game_tree.hpp"

#include <algorithm>

#include "variants/variants.hpp"

namespace pgnlint::tree {

using game::Event;

std::vector<NodeId> GameTree::children(NodeId id) const {
  std::vector<NodeId> found;
  std::vector<NodeId> waiting;
  if (const auto next = (*this)[id].next) waiting.push_back(*next);
  while (!waiting.empty()) {
    const Node& child = (*this)[found.emplace_back(waiting.back())];
    waiting.pop_back();
    std::for_each(child.after.rbegin(), child.after.rend(), [&](const auto& item) {
      if (const NodeId* variation = std::get_if<NodeId>(&item)) waiting.push_back(*variation);
    });
  }
  return found;
}

NodeId GameTree::add_unlinked(NodeId parent, chess::Move move, std::string san) {
  nodes_.push_back({variants::rules_of(variant_).after((*this)[parent].position, move), move, std::move(san), parent});
  return static_cast<NodeId>(nodes_.size() - 1);
}

NodeId GameTree::add(NodeId parent, chess::Move move, std::string san) {
  const NodeId id = add_unlinked(parent, move, std::move(san));
  std::optional<NodeId>& main = (*this)[parent].next;
  if (main) (*this)[*main].after.emplace_back(id);
  if (!main) main = id;
  return id;
}

void GameTree::arrange(NodeId parent, const std::vector<NodeId>& new_children) {
  for (const NodeId old : children(parent))
    std::erase_if((*this)[old].after, [](const auto& item) { return std::holds_alternative<NodeId>(item); });
  (*this)[parent].next.reset();
  if (new_children.empty()) return;
  (*this)[parent].next = new_children.front();
  Node& main = (*this)[new_children.front()];
  // Before a move that starts no variation, they would be read as the notes of the move before it.
  main.after.insert(main.after.begin(), main.before.begin(), main.before.end());
  main.before.clear();
  main.after.insert(main.after.end(), new_children.begin() + 1, new_children.end());
}

void GameTree::remove(NodeId id) {
  std::vector<NodeId> siblings = children((*this)[id].parent);
  std::erase(siblings, id);
  arrange((*this)[id].parent, siblings);
  for (std::vector<NodeId> waiting{id}; !waiting.empty();) {
    const std::vector<NodeId> answers = children(waiting.back());
    (*this)[waiting.back()].is_removed = true;
    waiting.pop_back();
    waiting.insert(waiting.end(), answers.begin(), answers.end());
  }
}

void GameTree::promote(NodeId id) {
  std::vector<NodeId> siblings = children((*this)[id].parent);
  std::stable_partition(siblings.begin(), siblings.end(), [&](NodeId each) { return each == id; });
  arrange((*this)[id].parent, siblings);
}

NodeId GameTree::end_of_main_line() const {
  NodeId last = NodeId::root;
  while (const auto next = (*this)[last].next) last = *next;
  return last;
}

void GameTree::give_start(const Tags& its_tags, std::string_view its_result, const game::EventSink& sink) const {
  for (const Note& note : above_tags) sink(note.event());
  for (const auto& [name, value] : its_tags) sink({Event::Kind::tag, escaped_tag_value(value), name});
  sink({.kind = Event::Kind::start, .text = its_result, .variant = variant_, .position = &nodes_[0].position});
}

Event GameTree::move_event(NodeId id) const {
  const Node& node = (*this)[id];
  const chess::Position& before = (*this)[node.parent].position;
  return {.kind = Event::Kind::move,
          .text = node.san,
          .number = before.fullmove_number,
          .move = node.move,
          .mover = before.turn};
}

void GameTree::for_each_event(const game::EventSink& sink, const std::function<void(NodeId)>& on_node) const {
  const auto give_move = [&](NodeId id) {
    for (const Note& note : (*this)[id].before) sink(note.event());
    if (on_node) on_node(id);
    sink(move_event(id));
  };
  give_start(tags, result, sink);
  // Each open line's last move, and how much of what stands after it is given.
  for (std::vector<std::pair<NodeId, std::size_t>> lines{{NodeId::root, 0}}; !lines.empty();) {
    const Node& node = (*this)[lines.back().first];
    if (lines.back().second < node.after.size()) {
      const auto& item = node.after[lines.back().second++];
      if (const Note* note = std::get_if<Note>(&item)) {
        sink(note->event());
        continue;
      }
      sink({Event::Kind::open});
      give_move(lines.emplace_back(std::get<NodeId>(item), 0).first);
    } else if (node.next) {
      lines.back() = {*node.next, 0};
      give_move(*node.next);
    } else {
      lines.pop_back();
      if (!lines.empty()) sink({Event::Kind::close});
    }
  }
  sink({Event::Kind::end, result_after_moves});
  for (const Note& note : below_result) sink(note.event());
}

}  // namespace pgnlint::tree
