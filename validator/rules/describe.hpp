#pragma once

#include "rules/family.hpp"

namespace pgnlint::rules {

/// The text at the site, in backticks.
inline std::string quoted(const MoveSite& site) { return backticked(site.text()); }
/// The standard spelling of a move that is legal there, in backticks.
std::string quoted(const MoveSite& site, chess::Move move);
/// "`5... Rg8`"
std::string cite(const Game& game, const Ply& ply);

/// "`5... Rg8`" for a move that need not have been played.
std::string cite(const chess::Rules& rules, const chess::Position& before, chess::Move move);

/// The moments of a main line, each known by the plies that lead to it.
class Moments {
 public:
  explicit Moments(const Game& game) : game_(game), plies_(plies_of_main_line(game)) {}

  /// "after `5... Rg8`", "at the start"
  std::string in_words(std::uint32_t plies) const {
    return plies == 0 ? "at the start" : "after " + cite(game_, plies_[plies - 1]);
  }
  Span span(std::uint32_t plies) const {
    return plies > 0 ? game_.span_of(plies_[plies - 1]) : game_.fen ? game_.fen->span : game_.heading();
  }
  const Ply* next_ply(std::uint32_t plies) const { return plies < plies_.size() ? &plies_[plies] : nullptr; }

  /// Says what the halfmove clock of this moment counts from, and points there.
  void note_last_progress(std::uint32_t plies, std::uint32_t clock, Fault& fault) const;

 private:
  const Game& game_;
  std::vector<Ply> plies_;
};

/// "the knight on d2"
std::string the_piece_on(const chess::Board& board, Square square);
/// "the knight on d2 and the rook on a1"
std::string the_pieces_on(const chess::Board& board, chess::Bitboard squares);
/// "checkmate", "the third check"
std::string_view ending_in_words(chess::Ending::Cause cause);

/// "an electronic board is told of `1-0` by the kings on e4 and d5"
std::string how_signaled(Result result);

struct Explanation {
  std::string reason{};
  chess::Bitboard squares{};                 // Those that matter.
  chess::Bitboard attackers{};               // The enemy pieces that pin or give check.
  std::optional<findings::Pointer> cause{};  // An earlier move that the reason names.
};

/// Points the fault at the moves that brought about what is explained.
void point_at_causes(const MoveSite& site, const Explanation& explanation, Fault& fault);

/// The chess reason why no legal move fits.
Explanation explain_illegal_move(const MoveSite& site, const WrittenMove& written);
/// Why the rules object to this move.
Explanation explain_objection(const chess::Rules& rules, const chess::Position& position, chess::Move move,
                              const Language& language);

}  // namespace pgnlint::rules
