#include "game/piece_letters.hpp"

#include <algorithm>
#include <set>

#include "reader/read_move.hpp"

namespace pgnlint::game {
namespace {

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

/// The other languages that have all the piece letters of this move and the moves around it, narrowed to those in
/// which this move is legal if there are any.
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

}  // namespace

std::vector<const Language*> languages_behind(const MoveSite& site, const WrittenMove& refused) {
  const bool has_known_letters = refused.unknown_letter.length == 0;
  if (has_known_letters && !refused.names_role) return {};
  return fitting_languages(site, has_known_letters);
}

bool has_misleading_letter(const MoveSite& site) {
  const std::set<std::string_view> letters = letters_near(site);
  const auto is_foreign = [&](std::string_view letter) { return !site.language().role_of(letter); };
  return std::count_if(letters.begin(), letters.end(), is_foreign) > 1 && !fitting_languages(site, true).empty();
}

}  // namespace pgnlint::game
