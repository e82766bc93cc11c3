#include "chess/unwinnable.hpp"

#include <set>

#include "chess/legal_moves.hpp"
#include "chess/locked_pawns.hpp"
#include "chess/position_key.hpp"

namespace pgnlint::chess {
namespace {

constexpr std::size_t most_positions = 5000;
// Unless the pawns hold the position, only lines that are nearly forced can all be tried.
constexpr std::size_t most_choices = 40;

/// Tries every series of legal moves, depth first, so that an ordinary position is given up after one line.
class Prover {
 public:
  Prover(const Rules& rules, Color side) : rules_(rules), side_(side) {}

  std::optional<Unwinnable> prove(const Position& start) {
    for (waiting_.push_back({start}); !waiting_.empty();) {
      const Node node = waiting_.back();
      waiting_.pop_back();
      if (!visit(node)) return std::nullopt;
    }
    return proof_;
  }

 private:
  struct Node {
    Position position;
    std::uint32_t plies = 0;
    std::size_t choices = 0;  // The legal moves along its line, since the pawns last held the position.
  };

  bool ends(const Node& node, DeadEnd how) {
    proof_.dead_ends.add(how);
    proof_.plies = std::max(proof_.plies, node.plies);
    return true;
  }

  /// False if the side wins here, or if the search gives up.
  bool visit(const Node& node) {
    const Position& position = node.position;
    // First, for a mate stands even where the material seems too little for one.
    if (const auto end = ending(rules_, position))
      return end->winner != side_ && ends(node, end->winner ? DeadEnd::loss : DeadEnd::draw);
    if (!rules_.can_win(position, side_)) return ends(node, DeadEnd::no_material);
    if (!seen_.insert(key_of(rules_, position)).second) return ends(node, DeadEnd::repetition);
    const Lock lock = &rules_ == &standard_rules() ? lock_against(position, side_) : Lock::open;
    if (lock == Lock::no_check) return ends(node, DeadEnd::no_check);
    if (lock == Lock::no_mate) return ends(node, DeadEnd::no_mate);
    const std::vector<Move> moves = legal_moves(rules_, position);
    const std::size_t choices = lock == Lock::open ? node.choices + moves.size() : 0;
    if (choices > most_choices || seen_.size() > most_positions) return false;
    for (const Move move : moves) waiting_.push_back({rules_.after(position, move), node.plies + 1, choices});
    return true;
  }

  const Rules& rules_;
  Color side_;
  std::vector<Node> waiting_;
  std::set<PositionKey> seen_;
  Unwinnable proof_;
};

}  // namespace

std::optional<Unwinnable> prove_unwinnable(const Rules& rules, const Position& position, Color side) {
  return Prover(rules, side).prove(position);
}

}  // namespace pgnlint::chess
