#include "game/result_signal.hpp"

#include <algorithm>

#include "annotations/commands.hpp"
#include "game/occasion.hpp"
#include "game/reading.hpp"
#include "game/tokens.hpp"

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
  auto at = main_line_token_before(section, token);
  while (at && !section.tokens[*at].is_move() && section.tokens[*at].kind != TokenKind::unreadable)
    at = main_line_token_before(section, *at);
  return at;
}

std::optional<San> king_move_to_center(const Game& game, std::optional<std::size_t> token) {
  if (!token || !game.section.tokens[*token].is_move()) return std::nullopt;
  const WrittenMove written = written_move(game.section, game.section.tokens[*token]);
  if (written.san.form != MoveForm::ordinary || !win_shown_by(written.san.to)) return std::nullopt;
  // `d3e4` names no piece.
  const auto ply =
      std::find_if(game.plies.begin(), game.plies.end(), [&](const Ply& each) { return each.token == token; });
  const auto origin = written.names_role ? std::nullopt : written.san.origin.square();
  const bool is_kings = ply != game.plies.end() ? (*ply).move.role == Role::king
                        : origin                ? game.end.board.pieces(Role::king).has(*origin)
                                                : written.san.role == Role::king;
  return is_kings ? std::optional(written.san) : std::nullopt;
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
  const auto last_move = king_move_to_center(game, last);
  if (!game.start || !last_move || !may_come_from_board(game)) return std::nullopt;
  ResultSignal signal{{*last}, *win_shown_by(last_move->to), false, last_move->capture};

  const auto before = word_before(game.section, *last);
  std::optional<Square> other_king;
  if (const auto move = king_move_to_center(game, before)) {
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

text::Edits removal_of(const Game& game, const ResultSignal& signal) {
  const std::span<const Token> tokens = game.section.tokens;
  std::size_t first = signal.tokens.front();
  while (first > 0 && tokens[first - 1].kind == TokenKind::move_number) --first;
  text::Edits edits;
  for (const Token& token : tokens.subspan(first)) {
    if (signal.ends_with_capture || token.is_annotation() || token.kind == TokenKind::variation_start) return {};
    const auto words = token.kind == TokenKind::comment
                           ? annotations::without_commands(comment_body(game.text_of(token.span)))
                           : std::nullopt;
    if (!token.is_move() && token.kind != TokenKind::move_number && !(words && trim(*words).empty())) continue;
    const std::size_t begin = game.section.text.find_last_not_of(' ', token.span.offset - 1) + 1;
    const bool joins =
        !edits.empty() && trim(game.text_of(Span::between(edits.back().span.end(), token.span.offset))).empty();
    if (!joins) edits.push_back({Span::between(std::min<std::size_t>(begin, token.span.offset), token.span.end()), ""});
    edits.back().span = Span::between(edits.back().span.offset, token.span.end());
  }
  return edits;
}

}  // namespace pgnlint::game
