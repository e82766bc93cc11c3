#include "rules/piece_letters.hpp"

#include <algorithm>
#include <set>

#include "reader/read_move.hpp"
#include "text/phrase.hpp"

namespace pgnlint::lint {
namespace {

using text::phrase;

constexpr Rule unknown_piece_letter{
    .name = "unknown-piece-letter",
    .severity = Severity::error,
    .group = "moves",
    .summary = "A move has a piece letter of another language, or of none.",
    .why =
        "Letters clash between languages: R is a rook in English and a king in French. So pgnlint names the language "
        "and does not guess. `--language` reads such a file, and `fmt` then turns it into English.",
    .wrong = "1. e4 e5 2. Sf3 Sc6 3. Lb5 *",
    .right = "1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
};

/// The piece letters of this move and of the moves around it.
std::set<std::string_view> letters_near(const MoveSite& site) {
  constexpr std::size_t reach = 400;
  std::set<std::string_view> letters;
  const auto add = [&](std::string_view text, const WrittenMove& move) {
    for (const Span letter : {move.role_letter, move.promotion_letter}) {
      if (letter.length != 0 && !move.deviations.has(Deviation::figurine)) letters.insert(letter.in(text));
    }
  };
  if (const auto move = reader::read_move(site.text(), site.language())) add(site.text(), *move);
  const reader::Section& section = site.game.section;
  const std::size_t here = site.token.value_or(0);
  for (std::size_t i = here - std::min(here, reach); i < std::min(section.tokens.size(), here + reach); ++i) {
    const Token& token = section.tokens[i];
    if (token.kind == TokenKind::loose_move) add(section.text_of(token), written_move(section, token));
    if (token.kind == TokenKind::move && token.san.role != Role::pawn && !token.san.is_castling()) {
      letters.insert(site.language().letter(token.san.role));
    }
  }
  return letters;
}

/// The other languages that have all the letters, narrowed to those in which this move is legal if there are any.
std::vector<const Language*> fitting_languages(const MoveSite& site, bool only_if_legal) {
  const std::set<std::string_view> letters = letters_near(site);
  const auto has_all = [&](const Language& language) {
    return std::all_of(letters.begin(), letters.end(),
                       [&](std::string_view letter) { return language.role_of(letter).has_value(); });
  };
  std::vector<const Language*> fitting;
  std::vector<const Language*> legal;
  if (has_all(site.language())) return fitting;
  for (const Language& language : languages()) {
    if (!has_all(language)) continue;
    fitting.push_back(&language);
    const auto written = reader::read_move(site.text(), language);
    if (written && interpret(site.rules(), site.position, *written, language).move) legal.push_back(&language);
  }
  return legal.empty() && !only_if_legal ? fitting : legal;
}

std::string letters_of(const Language& language) {
  std::vector<std::string> letters;
  for (const Role role : {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight}) {
    letters.push_back(phrase("{} for the {}", language.letter(role), role));
  }
  return phrase("{} has {}", language.name(), text::listed(letters, "and"));
}

}  // namespace

RuleList piece_letter_rules() {
  static constexpr std::array list{&unknown_piece_letter};
  return list;
}

bool has_misleading_letter(const MoveSite& site) {
  const std::set<std::string_view> letters = letters_near(site);
  const auto is_foreign = [&](std::string_view letter) { return !site.language().role_of(letter); };
  return std::count_if(letters.begin(), letters.end(), is_foreign) > 1 && !fitting_languages(site, true).empty();
}

bool report_foreign_letters(const MoveSite& site, const Reading& reading, Reporter& reporter) {
  const Span unknown = reading.written.unknown_letter;
  if (unknown.length == 0 && !reading.written.names_role) return false;
  const std::vector<const Language*> fitting = fitting_languages(site, unknown.length == 0);
  if (fitting.empty()) {
    if (unknown.length == 0) return false;
    site.report(reporter, unknown_piece_letter,
                phrase("{} in {} is no piece letter", text::backticked(unknown.in(site.text())), site.quoted()))
        .note(letters_of(site.language()));
    return true;
  }
  const Language& best = *fitting.front();
  Fault& fault = site.report(
      reporter, unknown_piece_letter,
      phrase("{} has a {} piece letter: read the file with `--language {}`", site.quoted(), best.name(), best.code()));
  fault.note(letters_of(best));
  std::vector<std::string> others;
  for (const Language* other : std::span(fitting).subspan(1))
    others.push_back(phrase("{} (`{}`)", other->name(), other->code()));
  if (!others.empty()) fault.note(phrase("the game's letters also fit {}", text::listed(others, "and")));
  return true;
}

}  // namespace pgnlint::lint
