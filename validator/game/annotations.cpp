#include "game/annotations.hpp"

#include "base/glyph.hpp"
#include "text/unicode.hpp"

namespace pgnlint::game {
namespace {

bool take(std::string_view& text, char wanted) {
  const bool found = text.starts_with(wanted);
  if (found) text.remove_prefix(1);
  return found;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, std::min<std::size_t>(text.find_first_not_of("0123456789"), 12));
  text.remove_prefix(digits.size());
  return digits;
}

std::int64_t value_of(std::string_view digits) { return static_cast<std::int64_t>(move_number_value(digits)); }

std::int64_t take_sign(std::string_view& text) { return !take(text, '+') && take(text, '-') ? -1 : 1; }

std::optional<std::string_view> after(std::string_view comment, std::string_view mark) {
  const std::size_t at = comment.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  return trim(comment.substr(at + mark.size()));
}

/// `0.25`, `-1.3`, `#3`, `#-3` or `-#3`, which count moves, or `-M5`, which counts plies.
Evaluation take_score(std::string_view& text, std::int64_t side) {
  std::int64_t sign = side * take_sign(text);
  const bool in_plies = take(text, 'M');
  if (in_plies || take(text, '#')) {
    sign *= take_sign(text);
    const std::string_view digits = take_digits(text);
    if (digits.empty()) return {};
    return {.moves_to_mate = sign * (in_plies ? (value_of(digits) + 1) / 2 : value_of(digits))};
  }
  const std::string_view pawns = take_digits(text);
  std::string thousandths(take(text, '.') ? take_digits(text) : "");
  if (pawns.empty() && thousandths.empty()) return {};
  thousandths.resize(3, '0');
  return {.centipawns = sign * (value_of(pawns) * 100 + (value_of(thousandths) + 5) / 10)};
}

Evaluation cute_chess_score(std::string_view text, Color mover) {
  // Cute Chess signs every score but 0.00, which tells it from a result or a date.
  if (!text.starts_with('+') && !text.starts_with('-') && !text.starts_with("0.00/")) return {};
  const Evaluation score = take_score(text, mover == Color::white ? 1 : -1);
  return take(text, '/') && !take_digits(text).empty() ? score : Evaluation{};
}

}  // namespace

Annotations annotations_after(const Game& game, const Ply* ply) {
  Annotations found;
  std::size_t depth = 0;
  for (const Token& token : game.section.tokens.subspan(ply != nullptr ? ply->token + 1 : 0)) {
    if (token.kind == TokenKind::variation_start) ++depth;
    if (token.kind == TokenKind::variation_end && depth-- == 0) break;
    if (depth > 0) continue;
    if (token.is_move()) break;
    const std::string_view text = game.section.text_of(token);
    if (token.is_annotation()) {
      if (const auto nag = nag_of(text)) found.nags.push_back(*nag);
    } else if (token.is_comment() && !trim(comment_body(text)).empty()) {
      std::string& comment = found.comment ? found.comment->append(" ") : found.comment.emplace();
      const std::string body = text::to_utf8(trim(comment_body(text)));
      for (std::size_t i = 0; i < body.size(); ++i) {  // The same whatever the file's line ends.
        if (body[i] != '\r' || body[i + 1] != '\n') comment += body[i] == '\r' ? '\n' : body[i];
      }
    }
  }
  return found;
}

std::optional<std::string> clock_seconds(std::string_view comment) {
  auto text = after(comment, "[%clk");
  if (!text) return std::nullopt;
  std::int64_t seconds = 0;
  int parts = 0;
  do {
    const std::string_view digits = take_digits(*text);
    if (digits.empty()) return std::nullopt;
    seconds = seconds * 60 + value_of(digits);
  } while (++parts < 3 && take(*text, ':'));
  std::string_view fraction = take(*text, '.') ? take_digits(*text) : "";
  fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
  return std::to_string(seconds).append(fraction.empty() ? "" : ".").append(fraction);
}

Evaluation evaluation_in(std::string_view comment, Color mover) {
  for (const std::string_view mark : {"[%eval", "wv="}) {
    if (auto score = after(comment, mark)) return take_score(*score, 1);
  }
  return cute_chess_score(comment, mover);
}

}  // namespace pgnlint::game
