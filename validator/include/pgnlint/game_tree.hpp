#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pgnlint/position.hpp"

namespace pgnlint {

/// A move of a game, or its start. It keeps the game alive, and stays safe to read after it is removed. To change a
/// removed one, or to ask the start for what only a move has, throws `std::logic_error`. Texts are UTF-8.
class Node {
 public:
  MoveAnalysis move() const;
  std::string san() const;  ///< These two cost less than `move`.
  std::string uci() const;
  std::uint32_t ply() const;  ///< How many moves lead to it.
  Position position() const;  ///< After the move.
  std::optional<Node> parent() const;
  std::vector<Node> children() const;  ///< The main one first.
  bool is_removed() const;

  std::string comment() const;         ///< With the line ends of its text. Several are joined by a space.
  std::string comment_before() const;  ///< Only a move that starts a variation can have one.
  std::vector<unsigned> nags() const;

  // What the comment says, as the fields of these names read it. The mover's time left is in seconds.
  std::optional<double> clock() const;
  std::optional<std::int64_t> eval_cp() const;
  std::optional<std::int64_t> eval_mate() const;

  void set_comment(std::string_view text);
  void set_comment_before(std::string_view text);
  void set_nags(const std::vector<unsigned>& nags);  ///< Each from 0 to 255.

  /// The child with this move, in English and without its `!` or `?`, which becomes the last one if it is new.
  Checked<Node> add(std::string_view move);
  /// With all that follows it, and its notes: under `ignore_variations`, its variations are among those.
  void remove();
  /// To its parent's first child. A move that comes first, by this or by `remove`, gets its `comment_before` as the
  /// start of its comment.
  void promote();

  bool operator==(const Node&) const = default;

 private:
  friend class GameTree;
  friend struct Internals;
  struct Game;
  Node(std::shared_ptr<Game> game, std::uint32_t index) : game_(std::move(game)), index_(index) {}

  std::shared_ptr<Game> game_;
  std::uint32_t index_;
};

/// A game with its tags, variations and notes. A copy is a game of its own. One thread at a time may change it.
class GameTree {
 public:
  explicit GameTree(const Position& start = Position::start());
  GameTree(const GameTree& other);
  GameTree(GameTree&&) noexcept = default;
  GameTree& operator=(GameTree other) noexcept;
  ~GameTree() = default;

  Node root() const { return root_; }
  std::vector<Node> main_line() const;  ///< Without the root.
  std::vector<Node> nodes() const;      ///< The moves of all lines, in the order of the text.

  const std::vector<std::pair<std::string, std::string>>& tags() const;
  /// Here and in `set_tag`, a name of the standard is known in any case of its letters.
  std::optional<std::string_view> tag(std::string_view name) const;
  /// Nothing removes the tag. `Result` sets the result after the moves too. Throws `std::invalid_argument` for a name
  /// or a result that PGN does not have, and for a `FEN`, `SetUp` or `Variant` that says another start.
  void set_tag(std::string_view name, std::optional<std::string_view> value);

  /// In the export format. Throws `std::length_error` for a game that is too large or too deep to be read again.
  std::string pgn() const;
  /// Whether both are written the same.
  bool operator==(const GameTree& other) const { return pgn() == other.pgn(); }

 private:
  friend struct Internals;
  explicit GameTree(Node root) : root_(std::move(root)) {}

  Node root_;
};

}  // namespace pgnlint
