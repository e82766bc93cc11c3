#pragma once

#include <vector>

#include "repair/columns.hpp"

namespace pgnlint::repair {

/// Where a mended line departs from what is written.
struct Change {
  enum class Kind : std::uint8_t { miswritten, not_written, not_played };

  Kind kind = Kind::miswritten;
  std::size_t word = 0;  // For a ply that is not written, the word after it.
  std::size_t ply = 0;   // Its index in the mended line. For a word that was not played, that of the next ply.
  San played{};

  bool is_like(const Change& other) const { return kind == other.kind && word == other.word && played == other.played; }
};

/// A legal line that the words may stand for.
struct Repair {
  Cost cost = 0;
  std::vector<chess::Move> moves{};
  std::vector<Change> changes{};
  std::vector<std::size_t> plies_of_words{};  // As `Change::ply`, for each word.
};

/// How hard one game is searched. It counts positions and not time, so results repeat, and a file's cost is linear.
class Effort {
 public:
  static Effort for_suggestions() { return {14, 8'000, 100'000}; }
  static Effort for_repair() { return {600, 200'000, 2'000'000}; }

  /// Returns how many positions a search may keep after each of these columns, which is 0 once the game's are spent.
  std::size_t take_width(std::size_t columns, std::size_t tokens_read);
  bool is_spent() const { return left_for_game_ == 0; }

 private:
  Effort(std::size_t usual_width, std::size_t most_for_line, std::size_t for_game)
      : usual_width_(usual_width), most_for_line_(most_for_line), left_for_game_(for_game) {}

  std::size_t usual_width_;
  std::size_t most_for_line_;
  std::size_t left_for_game_;
};

/// The likeliest game for the whole line, and then those that come close. Nothing where none fits.
std::vector<Repair> search_repairs(const WrittenLine& line, std::span<const Column> columns, Effort& effort);

/// The likeliest lines that differ up to the failed word. They need only fit for some way past it.
std::vector<Repair> search_first_changes(const WrittenLine& line, Effort& effort);

}  // namespace pgnlint::repair
