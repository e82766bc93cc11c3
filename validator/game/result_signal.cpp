#include "game/result_signal.hpp"

#include <algorithm>

#include "game/occasion.hpp"
#include "game/reading.hpp"

namespace pgnlint::game {
namespace {

/// The win that a king on this square stands for.
std::optional<Result> win_shown_by(Square square) {
  if (square == Square(File::e, Rank::fourth) || square == Square(File::d, Rank::fifth)) return Result::white_wins;
  if (square == Square(File::d, Rank::fourth) || square == Square(File::e, Rank::fifth)) return Result::black_wins;
  return std::nullopt;
}

/// The main line's last word before this token.
std::optional<std::size_t> word_before(const reader::Section& section, std::size_t token) {
  for (std::size_t depth = 0; token-- > 0;) {
    const Token& each = section.tokens[token];
    if (each.kind == TokenKind::variation_end) ++depth;
    if (each.kind == TokenKind::variation_start && depth-- == 0) break;
    if (depth == 0 && (each.is_move() || each.kind == TokenKind::unreadable)) return token;
  }
  return std::nullopt;
}

std::optional<San> king_move_to_center(const reader::Section& section, std::optional<std::size_t> token) {
  if (!token || !section.tokens[*token].is_move()) return std::nullopt;
  const San san = written_move(section, section.tokens[*token]).san;
  const bool is_such = san.form == MoveForm::ordinary && san.role == Role::king && win_shown_by(san.to);
  return is_such ? std::optional(san) : std::nullopt;
}

}  // namespace

bool is_in_center(Square square) { return win_shown_by(square).has_value(); }

bool may_come_from_board(const Game& game) {
  const bool is_study = game.fen && game.variant == Variant::standard;
  return game.variant <= Variant::chess960 && !is_study && !date_of(game).may_predate(1998, 1) &&
         !is_played_on_screen(game);
}

std::optional<ResultSignal> result_signal_of(const Game& game) {
  const auto last = word_before(game.section, game.section.tokens.size());
  const auto last_move = king_move_to_center(game.section, last);
  if (!last_move || !may_come_from_board(game)) return std::nullopt;
  ResultSignal signal{{*last}, *win_shown_by(last_move->to), false};

  const auto before = word_before(game.section, *last);
  std::optional<Square> other_king;
  if (const auto move = king_move_to_center(game.section, before)) {
    other_king = move->to;
    if (!move->capture) signal.tokens.insert(signal.tokens.begin(), *before);
  } else if (!game.main_line_is_whole && game.main_line_plies > 0 && plies_of_main_line(game).back().token == before) {
    other_king = game.end.board.pieces(opponent(game.end.turn), Role::king).first();
  }
  if (other_king == last_move->to) return std::nullopt;
  signal.has_both_kings = other_king && win_shown_by(*other_king);
  if (signal.has_both_kings && win_shown_by(*other_king) != signal.result) signal.result = Result::draw;
  const bool fits = signal.result == game.result || (signal.has_both_kings && game.result == Result::unknown);
  return fits ? std::optional(signal) : std::nullopt;
}

std::optional<ResultSignal> result_signal_at(const Game& game, std::size_t token) {
  const auto signal = result_signal_of(game);
  return signal && std::count(signal->tokens.begin(), signal->tokens.end(), token) > 0 ? signal : std::nullopt;
}

}  // namespace pgnlint::game
