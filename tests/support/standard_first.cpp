#include "support/standard_first.hpp"

#include <algorithm>
#include <set>

#include "lint/linter.hpp"
#include "rules/catalogue.hpp"
#include "standard/epd.hpp"
#include "standard/pgn.hpp"
#include "support/shared_linter.hpp"
#include "text/line_ends.hpp"

namespace pgnlint::tests {
namespace {

using namespace peg;
using reader::Format;

/// A token, or a tag or its part. The text is a view, so it tells the place too.
struct Lexeme {
  enum class Part { token, tag, tag_name, tag_value, opcode, operand };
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
template <> constexpr std::optional part_of<standard::tag_pair> = Part::tag;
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

void sort_by_place(Lexemes& lexemes) {
  std::sort(lexemes.begin(), lexemes.end(),
            [](const Lexeme& a, const Lexeme& b) { return a.text.data() < b.text.data(); });
}

std::optional<Lexemes> read_by_standard(std::string_view text, Format format) {
  Lexemes lexemes;
  const bool is_accepted = format == Format::pgn   ? is_wholly<standard::pgn_database, collect>(text, lexemes)
                           : format == Format::epd ? is_wholly<standard::epd_record, collect>(text, lexemes)
                                                   : is_wholly<standard::fen_record>(text);
  sort_by_place(lexemes);
  return is_accepted ? std::optional(lexemes) : std::nullopt;
}

/// Whether a comment holds a move or a result, and a `{` or an `Event` tag after it.
bool shows_lost_brace(std::string_view text) {
  using play = sor<standard::square, standard::castling, standard::game_termination>;
  using in_comment = not_one<'}'>;
  using next_start = sor<one<'{'>, peg::string<'[', 'E', 'v', 'e', 'n', 't'>>;
  return starts_with<seq<one<'{'>, until<play, in_comment>, until<next_start, in_comment>>>(text);
}

/// Any rule that is not known to be about what a text means.
bool is_about_syntax(const findings::Fault& fault, std::string_view text) {
  static const findings::RuleSet about_meaning = [] {
    findings::RuleSet set;
    rules::switch_rules(set,
                        {"moves", "tags", "positions", "arbiter", "over-disambiguated", "rank-instead-of-file",
                         "missing-capture-mark", "false-capture-mark", "missing-check-mark", "false-check-mark",
                         "mate-marked-as-check", "wrong-move-number", "empty-variation", "misplaced-parenthesis",
                         "bad-suppression", "conflicting-results", "wrong-result", "result-spelling", "forfeit-result",
                         // A wrong move number too, where that number is 1.
                         "joined-games",
                         // These three guess at what an illegal move meant: `Ke1g1`, `bxc3` and `Ne4e5`.
                         "long-algebraic", "letter-case", "missing-space"},
                        {"all", "malformed-tag"});
    return set;
  }();
  const bool is_about_nag_value = fault.rule->name == "bad-annotation" && text.starts_with('$');
  const bool is_about_numeric_move =
      fault.rule->name == "unreadable-text" && is_wholly<rep_min_max<4, 5, range<'1', '8'>>>(text);
  return !about_meaning.has(*fault.rule) && !is_about_nag_value && !is_about_numeric_move;
}

struct TolerantReading {
  Lexemes lexemes{};
  std::string misread_move{};
  std::string syntax_finding{};
  std::set<std::string_view> rules{};
};

TolerantReading read_tolerantly(std::string_view text) {
  TolerantReading read;
  const auto take_fault = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
    read.rules.insert(fault.rule->name);
    if (fault.rule->name == "unclosed-comment" && shows_lost_brace(game.section.text.substr(fault.span.offset))) return;
    if (is_about_syntax(fault, game.text_of(fault.span))) read.syntax_finding = fault.message;
  };
  const auto take_section = [&](const lint::JudgedGame& game) {
    const std::size_t before = game.number - 1;
    for (const Tag& tag : game.section.tags) {
      read.lexemes.push_back({.part = Part::tag, .text = game.text_of(tag.span), .games_before = before});
      read.lexemes.push_back({.part = Part::tag_name, .text = game.text_of(tag.name), .games_before = before});
      read.lexemes.push_back({.part = Part::tag_value, .text = game.text_of(tag.value), .games_before = before});
    }
    for (const Token& token : game.section.tokens) {
      const std::string_view written = game.text_of(token.span);
      read.lexemes.push_back({Part::token, written, token.kind, before});
      if (token.kind == TokenKind::move && to_string(token.san) != written) read.misread_move = written;
    }
  };
  shared_linter().lint({text}, {.suggest_repairs = false}, {take_fault, take_section});
  sort_by_place(read.lexemes);
  return read;
}

/// The exceptions of docs/input.md, told from the standard's own reading.
class Exceptions {
 public:
  Exceptions(std::string_view text, const Lexemes& lexemes) : text_(text), lexemes_(lexemes) {}

  /// The rules of which one must fire, if the readings may part at this lexeme.
  std::vector<std::string_view> rules_at(std::size_t at) const {
    if (hides_game_start(at)) return {"unclosed-comment"};
    if (repeats_result(at)) return {"extra-result", "conflicting-results", "stray-text"};
    // In these three an earlier error of the game may stand for the finding.
    if (repeats_tag(at)) return {"empty-game", "missing-result", "unclosed-comment", "unreadable-text"};
    if (starts_again(at)) return {"missing-result", "illegal-move", "unclosed-comment"};
    if (is_emphasis(at)) return {"unreadable-text", "stray-text", "illegal-move"};
    return starts_as_prose(at) ? std::vector<std::string_view>{"stray-text", "unreadable-text"}
                               : std::vector<std::string_view>();
  }

 private:
  std::string_view gap_before(std::size_t at) const {
    const auto end = static_cast<std::size_t>(lexemes_[at].text.data() - text_.data());
    return text_.substr(0, end).substr(trim_end(text_.substr(0, end)).size());
  }

  bool hides_game_start(std::size_t at) const {
    using tag_line = seq<standard::newline, star<not_one<'[', '\n', '\r'>>, peg::at<one<'['>>>;
    return lexemes_[at].is(TokenKind::comment) && starts_with<seq<until<tag_line>, until<one<'{'>>>>(lexemes_[at].text);
  }

  bool repeats_tag(std::size_t at) const {
    if (lexemes_[at].part != Part::tag) return false;
    const auto is_name = [](const Lexeme& lexeme) { return lexeme.part == Part::tag_name; };
    const auto here = lexemes_.begin() + static_cast<std::ptrdiff_t>(at);
    const Lexeme& name = *std::find_if(here, lexemes_.end(), is_name);
    const bool is_event = same_ignoring_case(name.text, "Event");
    const bool follows_empty_line = text::count_line_ends(gap_before(at)) >= 2;
    return std::any_of(lexemes_.begin(), here, [&](const Lexeme& earlier) {
      if (!is_name(earlier) || earlier.games_before != name.games_before) return false;
      return same_ignoring_case(earlier.text, name.text) ? is_event || follows_empty_line
                                                         : is_event && follows_empty_line;
    });
  }

  bool starts_again(std::size_t at) const {
    const auto is_its_move = [&](const Lexeme& lexeme) {
      return lexeme.is(TokenKind::move) && lexeme.games_before == lexemes_[at].games_before;
    };
    return lexemes_[at].text == "1." && lexemes_[at + 1].is(TokenKind::move) &&
           std::count_if(lexemes_.begin(), lexemes_.begin() + static_cast<std::ptrdiff_t>(at), is_its_move) >= 2;
  }

  /// An asterisk that touches what follows, with a second one on its line.
  bool is_emphasis(std::size_t at) const {
    if (lexemes_[at].text != "*") return false;
    const std::string_view rest = text_.substr(static_cast<std::size_t>(lexemes_[at].text.data() - text_.data()) + 1);
    const std::size_t next = rest.find_first_of("*\r\n");
    return next != std::string_view::npos && rest[next] == '*' && !is_blank(rest.front());
  }

  bool repeats_result(std::size_t at) const {
    if (!lexemes_[at].is(TokenKind::result)) return false;
    for (; at > 0 && text::count_line_ends(gap_before(at)) == 0; --at) {
      if (!lexemes_[at - 1].is_remark()) return lexemes_[at - 1].is(TokenKind::result);
    }
    return false;
  }

  /// A game without tags that has another exception before its second move, or a wrong number before its first.
  bool starts_as_prose(std::size_t at) const {
    for (std::size_t before = at; before-- > 0 && !lexemes_[before].is(TokenKind::result);) {
      if (!lexemes_[before].is_remark()) return false;
    }
    int moves = 0;
    for (std::size_t i = at; i < lexemes_.size() && lexemes_[i].part == Part::token && moves < 2; ++i) {
      if (lexemes_[i].is(TokenKind::move)) ++moves;
      const bool is_wrong_number =
          lexemes_[i].is(TokenKind::move_number) && moves == 0 && move_number_value(lexemes_[i].text) != 1;
      const bool is_past_limit = i - at >= 64 || std::count(lexemes_[i].text.begin(), lexemes_[i].text.end(), '{') > 16;
      if (is_wrong_number || is_past_limit || hides_game_start(i) || repeats_result(i)) return true;
    }
    return false;
  }

  std::string_view text_;
  const Lexemes& lexemes_;
};

std::string departure_in_pgn(std::string_view text, const Lexemes& standard) {
  const TolerantReading tolerant = read_tolerantly(text);
  if (tolerant.lexemes == standard) {
    return tolerant.misread_move.empty() ? tolerant.syntax_finding : "it misreads " + tolerant.misread_move;
  }
  const auto parting =
      std::mismatch(standard.begin(), standard.end(), tolerant.lexemes.begin(), tolerant.lexemes.end()).first;
  if (parting == standard.end()) return "it has more tokens";
  const auto rules = Exceptions(text, standard).rules_at(static_cast<std::size_t>(parting - standard.begin()));
  if (rules.empty()) return "it has another token for " + std::string(parting->text);
  const bool may_be_silenced =
      text.find("pgnlint:") != std::string_view::npos || tolerant.rules.contains("unsupported-variant");
  const bool has_finding =
      std::any_of(rules.begin(), rules.end(), [&](std::string_view rule) { return tolerant.rules.contains(rule); });
  return has_finding || may_be_silenced ? "" : "it gives no " + std::string(rules.front());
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
  if (tolerant != standard || line.first_label || line.unreadable || line.lacks_last_semicolon)
    return "it has other operations";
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
