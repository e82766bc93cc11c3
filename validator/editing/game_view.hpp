#pragma once

#include "pipeline/parts.hpp"

namespace pgnlint::editing {

/// Some of a text, in both ways of counting.
struct Stretch {
  ByteRange bytes{};
  Location start{};
  Location end{};  // Exclusive.
};

/// A game, as an editor's outline lists it.
struct GameEntry {
  ByteRange bytes{};
  ByteRange heading{};
  std::string title{};
  std::string detail{};
};

/// A move or a FEN with its board as text: after a move, or before one that is not legal.
struct Hover {
  ByteRange bytes{};
  std::string caption{};
  std::string board{};
  std::string fen{};
};

struct ShownPosition {
  std::string fen{};
  std::optional<Square> checked_king{};
};

struct ShownMove {
  Stretch stretch{};
  Location lead{};         // Where it starts with its number.
  Location end_of_line{};  // Of a move in a variation: the parenthesis that closes it, or else the game's end.
  std::optional<std::size_t> previous{};  // The move that it answers, among those of the game.
  std::size_t depth = 0;
  std::string name{};  // Such as "12... Nf6".
  /// Where the piece leaves and lands. None for a pass, and for a move that is not legal.
  std::optional<std::pair<Square, Square>> path{};
  bool is_played = true;
  ShownPosition position{};  // After it, if it is played.
};

/// A board follows no more moves of one game.
inline constexpr std::size_t most_shown_moves = 20'000;

/// The moves of all of a game's lines, in file order, each up to its first that is not legal.
struct MoveTree {
  Stretch stretch{};
  GameEntry entry{};
  std::optional<ShownPosition> start{};
  std::vector<ShownMove> moves{};
  bool is_cut = false;
};

/// Shows a game of a part in the places of its file.
class GameView {
 public:
  GameView(const lint::JudgedGame& game, const pipeline::Part& part) : game_(game), locator_(part.locator) {}

  /// Without the blanks around it.
  ByteRange bytes() const { return bytes_of(whole()); }
  Location start() const { return locator_.move_to(game_.offset + whole().offset); }
  GameEntry entry() const;
  std::optional<Hover> hover_at(std::uint64_t offset) const;
  MoveTree tree() const;

 private:
  Span whole() const;
  ByteRange bytes_of(Span span) const;
  Stretch stretch_of(Span span) const;
  void close_lines(MoveTree& tree, const std::vector<std::uint32_t>& tokens_of_moves) const;

  const lint::JudgedGame& game_;
  text::Locator& locator_;
};

/// A cursor at the end of a word is still on it.
constexpr bool touches(ByteRange bytes, std::uint64_t offset) { return bytes.begin <= offset && offset <= bytes.end; }

}  // namespace pgnlint::editing
