#include "repair/columns.hpp"

#include "repair/slip_weights.hpp"

namespace pgnlint::repair {
namespace {

// The alignment's own scale. A whole move that is skipped keeps the sides, so it is less than two plies.
constexpr int unlike_words = 6;
constexpr int each_unlike_part = 3;
constexpr int unread_word = 2;
constexpr int skipped_ply = 9;
constexpr int skipped_move = 10;

constexpr Cost ply_on_one_sheet = 250;
constexpr Cost surplus_on_one_sheet = 700;

int difference(const Clue& one, const Clue& other) {
  if (one.parts() == 0 || other.parts() == 0) return unread_word;
  if (one.is_castling() || other.is_castling())
    return one.form == other.form ? 0 : one.is_castling() && other.is_castling() ? each_unlike_part : unlike_words;
  const auto of_part = [](const auto& mine, const auto& theirs) {
    return !mine || !theirs ? 1 : mine == theirs ? 0 : each_unlike_part;
  };
  return std::min(of_part(one.role, other.role) + of_part(one.file, other.file) + of_part(one.rank, other.rank),
                  unlike_words);
}

/// How many words of each sheet one step of an alignment takes.
struct Stride {
  std::uint8_t own = 0;
  std::uint8_t other = 0;
};

/// The cheapest way through both sheets, up to the end of either.
std::vector<Stride> align(std::span<const Word> own, std::span<const Word> other) {
  struct Cell {
    int cost = 0;
    Stride stride{};
  };
  const std::size_t row = other.size() + 1;
  std::vector<Cell> rest((own.size() + 1) * row);  // The best for what follows each pair of words.
  for (std::size_t i = own.size(); i-- > 0;) {
    for (std::size_t j = other.size(); j-- > 0;) {
      Cell& best = rest[i * row + j];
      best.cost = impossible;
      const auto consider = [&](Stride stride, int cost) {
        if (i + stride.own > own.size() || j + stride.other > other.size()) return;
        cost += rest[(i + stride.own) * row + j + stride.other].cost;
        if (cost < best.cost) best = {cost, stride};
      };
      consider({1, 1}, difference(own[i].clue, other[j].clue));
      for (const Stride stride : {Stride{2, 0}, Stride{0, 2}}) consider(stride, skipped_move);
      for (const Stride stride : {Stride{1, 0}, Stride{0, 1}}) consider(stride, skipped_ply);
    }
  }
  std::vector<Stride> strides;
  for (std::size_t i = 0, j = 0; i < own.size() && j < other.size(); i += strides.back().own, j += strides.back().other)
    strides.push_back(rest[i * row + j].stride);
  return strides;
}

}  // namespace

Cost Column::of_no_move() const {
  if (own && other) return own->of_no_move() + other->of_no_move();
  const Cost alone = (own ? own : other)->of_no_move();
  return of_missing_word > 0 ? std::min(alone, surplus_on_one_sheet) : alone;
}

Cost Column::of_lost_ply() const {
  return together([](const WordCosts& costs) { return costs.of_lost_ply(); });
}

std::vector<Column> columns_of(const WrittenLine& line) {
  const auto habits = WordCosts::Habits::of(line);
  std::vector<Column> columns;
  for (std::size_t at = 0; at < line.words.size(); ++at)
    columns.push_back({.own = WordCosts(line, at, habits), .word = at});
  return columns;
}

std::optional<std::vector<Column>> columns_of(const WrittenLine& line, const WrittenLine& other) {
  if (line.rules != other.rules || line.start != other.start) return std::nullopt;
  const auto own_habits = WordCosts::Habits::of(line);
  const auto other_habits = WordCosts::Habits::of(other);
  std::vector<Column> columns;
  std::size_t own_word = 0;
  std::size_t other_word = 0;
  const auto add = [&](bool has_own, bool has_other, Cost of_missing_word) {
    Column& column = columns.emplace_back(Column{.word = own_word, .of_missing_word = of_missing_word});
    if (has_own) column.own.emplace(line, own_word++, own_habits);
    if (has_other) column.other.emplace(other, other_word++, other_habits);
  };
  int agreement = 0;
  for (const Stride stride : align(line.words, other.words)) {
    const bool is_pair = stride.own == stride.other;
    const int apart = is_pair ? difference(line.words[own_word].clue, other.words[other_word].clue) : unlike_words;
    agreement += apart == 0 ? 1 : apart == unlike_words ? -1 : 0;
    for (int ply = 0; ply < std::max(stride.own, stride.other); ++ply)
      add(stride.own > 0, stride.other > 0, is_pair ? 0 : ply_on_one_sheet);
  }
  if (agreement <= 0) return std::nullopt;
  while (own_word < line.words.size()) add(true, false, 0);
  while (other_word < other.words.size()) add(false, true, 0);
  return columns;
}

}  // namespace pgnlint::repair
