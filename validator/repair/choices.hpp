#pragma once

#include <vector>

#include "chess/rules.hpp"
#include "repair/situation.hpp"

namespace pgnlint::repair {

/// A legal move, and how unlikely a player is to make it.
struct Choice {
  chess::Move move{};
  Cost cost = 0;
  chess::Bitboard rivals{};  // The other pieces of its role that may go to the same square.
};

/// Whether the traits of standard chess tell anything. Elsewhere every move is taken to be as likely as any other.
inline bool has_usual_values(const chess::Rules& rules) {
  return rules.traits().kings == chess::Kings::one_each && rules.traits().variant != Variant::racing_kings;
}

/// Keeps its memory from one position to the next.
class Chooser {
 public:
  explicit Chooser(const chess::Rules& rules) : rules_(rules) {}

  /// They hold until the next call.
  const std::vector<Choice>& choices_in(const chess::Position& position, const LastMoves& last);

 private:
  void weigh(const chess::Position& position, const LastMoves& last);
  void normalize();
  void find_rivals();

  const chess::Rules& rules_;
  std::vector<chess::Move> moves_;
  std::vector<Choice> choices_;
};

}  // namespace pgnlint::repair
