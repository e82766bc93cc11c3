#pragma once

#include <span>

#include "repair/slips.hpp"

namespace pgnlint::repair {

/// What the sheets say of one ply: a word of the line that is mended, of the other player's, or of both.
struct Column {
  std::optional<WordCosts> own{};
  std::optional<WordCosts> other{};
  std::size_t word = 0;      // The index of its own word, or else of the next one.
  Cost of_missing_word = 0;  // That the ply was played, though one sheet lacks it.

  Cost of_move(const chess::Position& position, const LastMoves& last, const Choice& choice) const {
    return together([&](const WordCosts& costs) { return costs.of_move(position, last, choice); }) + of_missing_word;
  }
  Cost of_mark(const chess::Rules& rules, const chess::Position& after) const {
    return together([&](const WordCosts& costs) { return costs.of_mark(rules, after); });
  }
  bool says_little() const {
    return (!own || own->word().clue.parts() < 2) && (!other || other->word().clue.parts() < 2);
  }
  Cost of_no_move() const;
  Cost of_lost_ply() const;

 private:
  /// Players look at each other's sheets, so a slip that both make is less than twice as unlikely.
  template <typename CostOf>
  Cost together(CostOf cost_of) const {
    if (!other || !own) return cost_of(own ? *own : *other);
    const Cost mine = cost_of(*own);
    const Cost theirs = cost_of(*other);
    return std::min(std::max(mine, theirs) + std::min(mine, theirs) * 2 / 3, impossible);
  }
};

/// They point into the line.
std::vector<Column> columns_of(const WrittenLine& line);
/// Aligns two sheets of one game. Nothing if they have too little in common for that.
std::optional<std::vector<Column>> columns_of(const WrittenLine& line, const WrittenLine& other);

}  // namespace pgnlint::repair
