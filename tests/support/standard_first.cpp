#include "support/standard_first.hpp"

#include <algorithm>
#include <set>

#include "lint/linter.hpp"
#include "standard/epd.hpp"
#include "standard/pgn.hpp"

namespace pgnlint::tests {
namespace {

using namespace peg;
using reader::Format;

/// A token, a tag's name or value, or the end of a game. The text is a view, so it tells the place too.
struct Lexeme {
  enum class Part { token, tag_name, tag_value, opcode, operand };
  Part part;
  std::string_view text;
  TokenKind kind = TokenKind::move;
  std::size_t games_before = 0;  // Comments between two games belong to either, so they leave it 0.

  bool is(TokenKind token) const { return part == Part::token && kind == token; }
  bool is_remark() const { return is(TokenKind::comment) || is(TokenKind::line_comment) || is(TokenKind::escape_line); }
  bool operator==(const Lexeme& other) const {
    return part == other.part && text.data() == other.text.data() && text.size() == other.text.size() &&
           kind == other.kind && (is_remark() || games_before == other.games_before);
  }
};
using Lexemes = std::vector<Lexeme>;
using Part = Lexeme::Part;

// clang-format off
template <typename Rule> constexpr std::optional<Part> part_of = std::nullopt;
template <> constexpr std::optional part_of<standard::tag_name> = Part::tag_name;
template <> constexpr std::optional part_of<standard::string_data> = Part::tag_value;
template <> constexpr std::optional part_of<standard::opcode> = Part::opcode;
template <> constexpr std::optional part_of<standard::operand> = Part::operand;
template <typename Rule> constexpr std::optional<TokenKind> kind_of = std::nullopt;
template <> constexpr std::optional kind_of<standard::san> = TokenKind::move;
template <> constexpr std::optional kind_of<standard::suffix_annotation> = TokenKind::suffix;
template <> constexpr std::optional kind_of<standard::move_number_indication> = TokenKind::move_number;
template <> constexpr std::optional kind_of<standard::numeric_annotation_glyph> = TokenKind::nag;
template <> constexpr std::optional kind_of<standard::left_parenthesis> = TokenKind::variation_start;
template <> constexpr std::optional kind_of<standard::right_parenthesis> = TokenKind::variation_end;
template <> constexpr std::optional kind_of<standard::game_termination> = TokenKind::result;
template <> constexpr std::optional kind_of<standard::brace_comment> = TokenKind::comment;
template <> constexpr std::optional kind_of<standard::rest_of_line_comment> = TokenKind::line_comment;
template <> constexpr std::optional kind_of<standard::escape_line> = TokenKind::escape_line;
// clang-format on

template <typename Rule>
struct collect {
  template <typename ActionInput>
  static void apply(const ActionInput& in, Lexemes& lexemes) {
    if (!part_of<Rule> && !kind_of<Rule>) return;
    const std::size_t games =
        lexemes.empty() ? 0 : lexemes.back().games_before + (lexemes.back().is(TokenKind::result) ? 1 : 0);
    lexemes.push_back(
        {part_of<Rule>.value_or(Part::token), in.string_view(), kind_of<Rule>.value_or(TokenKind::move), games});
  }
};

std::optional<Lexemes> read_by_standard(std::string_view text, Format format) {
  Lexemes lexemes;
  const bool is_accepted = format == Format::pgn   ? is_wholly<standard::pgn_database, collect>(text, lexemes)
                           : format == Format::epd ? is_wholly<standard::epd_record, collect>(text, lexemes)
                                                   : is_wholly<standard::fen_record>(text);
  return is_accepted ? std::optional(lexemes) : std::nullopt;
}

bool is_about_syntax(const findings::Fault& fault, std::string_view text) {
  static const std::set<std::string_view> rules{
      "unreadable-text",   "truncated-game",      "unclosed-comment", "unclosed-variation", "nested-comment",
      "stray-punctuation", "invisible-character", "stray-text",       "malformed-tag",      "glyph",
      "missing-result",    "empty-game",          "extra-result",     "castling-spelling",  "promotion-spelling",
      "capture-spelling",  "check-spelling",      "pawn-letter",      "en-passant-suffix"};
  // A NAG's value is a matter of its meaning.
  return rules.contains(fault.rule->name) || (fault.rule->name == "bad-annotation" && !text.starts_with('$'));
}

struct TolerantReading {
  Lexemes lexemes{};
  std::string misread_move{};
  std::string syntax_finding{};
  bool has_finding = false;
};

TolerantReading read_tolerantly(std::string_view text) {
  TolerantReading read;
  const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
    read.has_finding = true;
    if (is_about_syntax(fault, game.text_of(fault.span))) read.syntax_finding = fault.message;
  };
  const auto take_section = [&](const lint::JudgedGame& game) {
    const std::size_t before = game.number - 1;
    for (const Tag& tag : game.section.tags) {
      read.lexemes.push_back({.part = Part::tag_name, .text = game.text_of(tag.name), .games_before = before});
      read.lexemes.push_back({.part = Part::tag_value, .text = game.text_of(tag.value), .games_before = before});
    }
    for (const Token& token : game.section.tokens) {
      const std::string_view written = game.text_of(token.span);
      read.lexemes.push_back({Part::token, written, token.kind, before});
      if (token.kind == TokenKind::move && to_string(token.san) != written) read.misread_move = written;
    }
  };
  lint::Linter().lint({text}, {.suggest_repairs = false}, {take_fault, take_section});
  std::sort(read.lexemes.begin(), read.lexemes.end(),
            [](const Lexeme& a, const Lexeme& b) { return a.text.data() < b.text.data(); });
  return read;
}

std::string_view between(const Lexeme& first, const Lexeme& second) { return {first.text.end(), second.text.begin()}; }

// The three exceptions, told from the standard's own reading.

bool has_game_start_in_comment(const Lexemes& lexemes) {
  using tag_line = seq<standard::newline, star<not_one<'[', '\n', '\r'>>, at<standard::tag_pair>>;
  return std::any_of(lexemes.begin(), lexemes.end(), [](const Lexeme& lexeme) {
    return lexeme.is(TokenKind::comment) && starts_with<seq<until<tag_line>, until<one<'{'>>>>(lexeme.text);
  });
}

bool has_results_in_a_row(const Lexemes& lexemes) {
  bool follows_result = false;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    if (i > 0 && between(lexemes[i - 1], lexemes[i]).find_first_of("\r\n") != std::string_view::npos)
      follows_result = false;
    if (lexemes[i].is(TokenKind::result) && follows_result) return true;
    if (!lexemes[i].is_remark()) follows_result = lexemes[i].is(TokenKind::result);
  }
  return false;
}

bool has_repeated_tag(const Lexemes& lexemes) {
  std::set<std::pair<std::size_t, std::string>> names;
  return std::any_of(lexemes.begin(), lexemes.end(), [&](const Lexeme& lexeme) {
    std::string name(lexeme.text);
    std::transform(name.begin(), name.end(), name.begin(), to_small);
    return lexeme.part == Part::tag_name && !names.emplace(lexeme.games_before, name).second;
  });
}

std::string departure_in_pgn(std::string_view text, const Lexemes& standard) {
  const TolerantReading tolerant = read_tolerantly(text);
  if (tolerant.lexemes == standard) {
    return tolerant.misread_move.empty() ? tolerant.syntax_finding : "it misreads " + tolerant.misread_move;
  }
  if (!has_game_start_in_comment(standard) && !has_results_in_a_row(standard) && !has_repeated_tag(standard))
    return "it has other tokens";
  const bool may_be_suppressed = text.find("pgnlint:") != std::string_view::npos;
  return tolerant.has_finding || may_be_suppressed ? "" : "an exception gives no finding";
}

std::string departure_in_fen(std::string_view fen) {
  const reader::FenRecord record = reader::read_fen(fen);
  if (!record.error) return record.is_misspelled ? "it finds the FEN misspelled" : "";
  // These two count, which the grammar does not.
  const bool is_too_long =
      record.error->kind == reader::FenError::Kind::counter && record.error->span.length > reader::most_counter_digits;
  return is_too_long || record.error->kind == reader::FenError::Kind::rank_length ? "" : "it cannot read the FEN";
}

std::string departure_in_epd(std::string_view text, const Lexemes& standard) {
  const reader::PositionLine line = reader::read_position_line(text);
  Lexemes tolerant;
  for (const reader::EpdOperation& operation : line.operations) {
    tolerant.push_back({Part::opcode, operation.opcode.in(text)});
    for (const Span operand : operation.operands) tolerant.push_back({Part::operand, operand.in(text)});
  }
  if (tolerant != standard || line.unreadable || line.lacks_last_semicolon) return "it has other operations";
  return departure_in_fen(line.fen.in(text));
}

}  // namespace

bool is_standard(std::string_view text, Format format) { return read_by_standard(text, format).has_value(); }

std::string departure_from_standard(std::string_view text, Format format) {
  const Lexemes standard = read_by_standard(text, format).value();
  if (format == Format::pgn) return departure_in_pgn(text, standard);
  return format == Format::epd ? departure_in_epd(text, standard) : departure_in_fen(text);
}

}  // namespace pgnlint::tests
