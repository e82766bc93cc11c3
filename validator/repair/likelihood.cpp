#include "repair/likelihood.hpp"

#include <algorithm>
#include <cstdlib>

#include "chess/exchange.hpp"

namespace pgnlint::repair::cost {
namespace {

using namespace chess;

constexpr double origin_left_out = 1.8;
constexpr double other_piece = 2.1;
constexpr double mirrored_rank = 4.3;
constexpr double other_wing = 4.5;
constexpr double wrong_letter = 5.4;
constexpr double next_square = 5.6;
constexpr double one_other_character = 8.0;

int distance(unsigned a, unsigned b) { return std::abs(static_cast<int>(a) - static_cast<int>(b)); }

double of_wrong_square(Square written, Square played) {
  const int files = distance(index_of(written.file()), index_of(played.file()));
  const int ranks = distance(index_of(written.rank()), index_of(played.rank()));
  if (files == 0 && index_of(written.rank()) + index_of(played.rank()) == 7) return mirrored_rank;
  if (files + ranks == 1) return next_square;
  return files == 0 || ranks == 0 ? one_other_character : any_other_move;
}

/// 0 in a corner, 6 in the center.
int centrality(Square square) {
  const auto from_edge = [](unsigned line) { return static_cast<int>(std::min(line, 7 - line)); };
  return from_edge(index_of(square.file())) + from_edge(index_of(square.rank()));
}

}  // namespace

double of_slip(const San& written, const San& played) {
  if (written.is_castling() || played.is_castling()) {
    return written.is_castling() && played.is_castling() ? other_wing : any_other_move;
  }
  if ((written.form == MoveForm::drop) != (played.form == MoveForm::drop)) {
    return written.role == played.role && written.to == played.to ? wrong_letter : any_other_move;
  }
  const bool same_origin = written.origin == played.origin;
  if (written.role != played.role) {
    if (written.to != played.to) return any_other_move;
    return same_origin && written.role != Role::pawn && played.role != Role::pawn ? wrong_letter : one_other_character;
  }
  if (written.to != played.to)
    return std::min(of_wrong_square(written.to, played.to) + (same_origin ? 0 : 3), any_other_move);
  if (same_origin) return other_piece;  // Another promotion, or none.
  return written.origin.empty() ? origin_left_out : other_piece;
}

double of_marks(const San& written, const San& standard) {
  constexpr double false_mark = 7.0;
  constexpr double missing_mark = 5.0;
  constexpr double needless_origin = 4.0;
  const auto of_mark = [](bool is_written, bool is_due) {
    return is_written == is_due ? 0 : is_written ? false_mark : missing_mark;
  };
  const bool has_needless_origin =
      written.role != Role::pawn && written.origin != standard.origin && written.origin.length() == 1;
  return of_mark(written.capture, standard.capture) +
         of_mark(written.mark != CheckMark::none, standard.mark != CheckMark::none) +
         (written.mark == CheckMark::mate && standard.mark == CheckMark::check ? false_mark : 0) +
         (has_needless_origin ? needless_origin : 0);
}

double of_choice(const Position& position, Move move) {
  constexpr std::array by_pawns_forgone{0.0, 0.7, 1.4, 2.2, 2.4, 2.6};
  constexpr double toward_center = 0.12;
  const int best = position.in_check ? 0 : best_exchange_gain(position);
  const int forgone =
      std::clamp(best - exchange_gain(position, move), 0, static_cast<int>(by_pawns_forgone.size()) - 1);
  const bool is_piece_move = move.kind == MoveKind::ordinary && move.role != Role::pawn && move.role != Role::king;
  return by_pawns_forgone[static_cast<std::size_t>(forgone)] -
         (is_piece_move ? toward_center * centrality(move.to) : 0);
}

}  // namespace pgnlint::repair::cost
