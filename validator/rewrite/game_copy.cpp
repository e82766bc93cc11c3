#include "rewrite/game_copy.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "game/lost_brace.hpp"
#include "game/outcome.hpp"
#include "game/reading.hpp"
#include "game/tokens.hpp"
#include "rewrite/splicer.hpp"
#include "text/phrase.hpp"

namespace pgnlint::rewrite {
namespace {

using game::Seam;

std::string seam_and_result(Seam seam) { return text::phrase("\n{}\n*", game::seam_lines[index_of(seam)]); }

/// Whether only its lack of a result makes its last token an error.
bool breaks_off(const game::Game& game) {
  if (game.section.tokens.empty()) return false;
  const Token& last = game.section.tokens.back();
  return last.kind == TokenKind::cut_tag || game::moves_behind_semicolon(game, last) ||
         (last.kind == TokenKind::unreadable && game::is_cut(game.section, last));
}

}  // namespace

std::string closing_of(const lint::JudgedGame& game, bool is_valid) {
  const reader::Section& section = game.section;
  const game::Outcome& outcome = game.outcome;
  if (section.ends_in_comment()) return '}' + seam_and_result(Seam::open_comment);
  if (section.kind != reader::SectionKind::game || section.has_result()) return "";
  if (!is_valid && (outcome.is_cut_short || breaks_off(game))) return seam_and_result(Seam::cut_short);
  const bool is_certain = outcome.on_board ? game.result == game::result_of(*outcome.on_board)
                                           : outcome.stands_in_comment || !outcome.needs_marker;
  return is_certain || (game.result == Result::unknown && !outcome.may_lack_its_rest)
             ? text::phrase("\n{}", to_string(game.result))
             : seam_and_result(Seam::no_result);
}

std::string in_english(const reader::Section& section, const Token& move) {
  if (move.kind == TokenKind::move) return to_string(move.san);
  std::string text(section.text_of(move));
  const WrittenMove written = game::written_move(section, move);
  for (const auto& [letter, role] : {std::pair(written.promotion_letter, written.san.promoted_to),
                                     std::pair(written.role_letter, written.san.role)}) {
    if (letter.length != 0 && role != Role::pawn) text.replace(letter.offset, letter.length, english().letter(role));
  }
  return text;
}

std::string translated(std::string_view game, const Language& from, const Language& to) {
  reader::SectionReader reader;
  const reader::Section section = reader.read(game, 0, reader::Format::pgn, from);
  if (section.kind != reader::SectionKind::game) return std::string(game);
  const auto is_mark = [&](const Tag& tag) { return section.text_of(tag.name) == piece_letters_tag; };
  std::string text;
  Splicer splicer(game, text);
  if (&to != &english() && std::none_of(section.tags.begin(), section.tags.end(), is_mark)) {
    const std::string mark = write_tag(piece_letters_tag, english().code());
    splicer.take(section.tags.empty() ? findings::Replacement{{}, mark + "\n\n"}
                                      : findings::Replacement{{section.tags.back().span.end(), 0}, '\n' + mark});
  }
  for (const Token& token : section.tokens) {
    if (token.is_move()) splicer.take({token.span, in_english(section, token)});
  }
  splicer.finish();
  return text;
}

}  // namespace pgnlint::rewrite
