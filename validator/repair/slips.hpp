#pragma once

#include "repair/choices.hpp"
#include "repair/written_line.hpp"

namespace pgnlint::repair {

/// How unlikely it is that one word of a sheet was written for each move, or for none.
class WordCosts {
 public:
  /// What the whole sheet shows of its writer.
  struct Habits {
    bool marks_checks = false;
    bool marks_captures = false;

    static Habits of(const WrittenLine& line);
  };

  WordCosts(const WrittenLine& line, std::size_t at, Habits habits);

  const Word& word() const { return *word_; }
  /// The check mark aside, which takes the next position.
  Cost of_move(const chess::Position& position, const LastMoves& last, const Choice& choice) const;
  Cost of_mark(const chess::Rules& rules, const chess::Position& after) const;
  Cost of_no_move() const { return of_no_move_; }
  /// That a ply before this word was not written down.
  Cost of_lost_ply() const { return of_lost_ply_; }

 private:
  Cost of_misplaced(chess::Move move, const LastMoves& last) const;
  Cost of_spelling(const chess::Position& position, const Choice& choice) const;
  Cost of_castling(chess::Move move) const;
  Cost of_origin(const Choice& choice, bool captures) const;
  Cost of_capture(const chess::Position& position, chess::Move move, bool captures) const;

  const Word* word_;
  Habits habits_;
  std::array<Cost, 6> by_role_{};
  std::array<Cost, 8> by_file_{};
  std::array<Cost, 8> by_rank_{};
  std::array<chess::Bitboard, 6> written_nearby_{};  // The squares that the words around it name, by role.
  const Clue* one_before_;
  const Clue* two_before_;
  Cost of_any_move_;
  Cost of_no_move_;
  Cost of_lost_ply_;
};

}  // namespace pgnlint::repair
