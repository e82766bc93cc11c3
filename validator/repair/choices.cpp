#include "repair/choices.hpp"

#include "chess/legal_moves.hpp"

namespace pgnlint::repair {
namespace {

using namespace chess;

// Traits know nothing of plans and tactics, and must not talk a writer out of a move that is legal.
constexpr Cost dearest_move = 750;
constexpr Cost trust_in_traits = 80;  // Per cent.

// The C library's `exp` and `log` differ in their last digit from one system to the next, so a table does for both.
constexpr Cost table_step = 4;
constexpr Cost table_start = -640;  // Enough for the sum of 600 moves.
constexpr Cost table_end = 1000;
constexpr auto odds_by_cost = [] {
  constexpr double e_to_minus_step = 0.9607894391523232;
  std::array<std::uint32_t, (table_end - table_start) / table_step + 1> odds{};
  double value = 4e9;
  for (std::uint32_t& each : odds) {
    each = static_cast<std::uint32_t>(value);
    value *= e_to_minus_step;
  }
  return odds;
}();

std::uint64_t odds_of(Cost cost) {
  return odds_by_cost[static_cast<std::size_t>((std::min(cost, table_end) - table_start) / table_step)];
}

Cost cost_of(std::uint64_t odds) {
  const auto found = std::lower_bound(odds_by_cost.begin(), odds_by_cost.end(), odds, std::greater());
  return table_start + table_step * static_cast<Cost>(found - odds_by_cost.begin());
}

}  // namespace

const std::vector<Choice>& Chooser::choices_in(const Position& position, const LastMoves& last) {
  list_legal_moves(rules_, position, moves_);
  choices_.clear();
  for (const Move move : moves_) choices_.push_back({move});
  if (choices_.empty()) return choices_;
  if (has_usual_values(rules_)) weigh(position, last);
  normalize();
  find_rivals();
  return choices_;
}

void Chooser::weigh(const Position& position, const LastMoves& last) {
  const Situation situation(position, last);
  for (Choice& choice : choices_) {
    const std::size_t role = index_of(choice.move.role);
    Cost appeal = 0;
    situation.describe(choice.move,
                       [&](Trait trait, int amount) { appeal += amount * trait_weights[index_of(trait)][role]; });
    choice.cost = -appeal;
  }
}

void Chooser::normalize() {
  Cost least = impossible;
  for (const Choice& choice : choices_) least = std::min(least, choice.cost);
  std::uint64_t odds = 0;
  for (const Choice& choice : choices_) odds += odds_of(choice.cost - least);
  const Cost of_any = least + cost_of(odds);
  for (Choice& choice : choices_) choice.cost = std::min(choice.cost - of_any, dearest_move) * trust_in_traits / 100;
}

void Chooser::find_rivals() {
  std::array<Bitboard, 6> reached{};
  std::array<Bitboard, 6> shared{};
  const auto may_have_rival = [](Move move) { return move.kind == MoveKind::ordinary && move.role != Role::pawn; };
  for (const Move move : moves_) {
    if (!may_have_rival(move)) continue;
    shared[index_of(move.role)] |= reached[index_of(move.role)] & Bitboard(move.to);
    reached[index_of(move.role)] |= Bitboard(move.to);
  }
  for (Choice& choice : choices_) {
    if (!shared[index_of(choice.move.role)].has(choice.move.to) || !may_have_rival(choice.move)) continue;
    for (const Move other : moves_) {
      if (may_have_rival(other) && other.role == choice.move.role && other.to == choice.move.to)
        choice.rivals |= Bitboard(other.from).without(choice.move.from);
    }
  }
}

}  // namespace pgnlint::repair
