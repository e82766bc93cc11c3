#include "rewrite/game_copy.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "chess/fen.hpp"
#include "game/lost_brace.hpp"
#include "game/outcome.hpp"
#include "game/reading.hpp"
#include "game/tokens.hpp"
#include "text/escape.hpp"
#include "text/phrase.hpp"
#include "variants/variants.hpp"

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
  return is_certain || game::claims_nothing(game) ? text::phrase("\n{}", to_string(game.result))
                                                  : seam_and_result(Seam::no_result);
}

std::string translated(std::string_view game, ReadingSettings from, ReadingSettings to) {
  reader::SectionReader reader;
  const reader::Section section = reader.read(game, 0, reader::Format::pgn, *from.language);
  if (section.kind != reader::SectionKind::game) return std::string(game);
  NewTags tags;
  const auto supply = [&](std::string_view name, std::string_view value) {
    const auto is_there = [&](const Tag& tag) {
      return same_ignoring_case(section.text_of(tag.name), name) && section.text_of(tag.value).size() > 1;
    };
    if (std::none_of(section.tags.begin(), section.tags.end(), is_there)) tags.emplace_back(name, value);
  };
  const bool changes_language = from.language != to.language;
  if (changes_language && to.language != &english()) supply(piece_letters_tag, english().code());
  if (from.variant != to.variant)
    supply(spelling_of(game::TagName::variant), variants::name_of(from.variant.value_or(Variant::standard)));
  text::Edits edits;
  for (const Token& token : section.tokens) {
    if (changes_language && token.is_move()) edits.push_back({token.span, game::in_english(section, token)});
  }
  return retagged(text::edited(game, edits), tags, reader);
}

std::string retagged(std::string_view game, const NewTags& new_tags, reader::SectionReader& reader) {
  const std::span<const Tag> tags = reader.read(game, 0, reader::Format::pgn, english()).tags;
  const auto comes_before = [&](std::string_view name, const Tag& tag) {
    return game::goes_before(name, tag.name.in(game));
  };
  const bool is_in_order = std::is_sorted(tags.begin(), tags.end(),
                                          [&](const Tag& a, const Tag& b) { return comes_before(a.name.in(game), b); });
  const std::string line_end = game.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  text::Edits edits;
  for (const auto& new_tag : new_tags) {
    const std::string_view name = new_tag.first;
    const std::string& value = new_tag.second;
    const std::string line = value.empty() ? "" : write_tag(name, value);
    const std::size_t earlier_edits = edits.size();
    for (const Tag& tag : tags) {
      if (!same_ignoring_case(tag_name(tag, game), name)) continue;
      const bool drops_line = line.empty() && game.substr(tag.span.end()).starts_with(line_end) &&
                              tag.span.offset > 0 && is_line_end(game[tag.span.offset - 1]);
      edits.push_back({Span::between(tag.span.offset - (drops_line ? line_end.size() : 0), tag.span.end()), line});
    }
    if (line.empty() || edits.size() > earlier_edits) continue;
    const auto next =
        std::find_if(tags.begin(), tags.end(), [&](const Tag& tag) { return is_in_order && comes_before(name, tag); });
    edits.push_back(next == tags.begin() ? text::TextEdit{{tags.empty() ? 0 : next->span.offset, 0}, line + line_end}
                                         : text::TextEdit{{std::prev(next)->span.end(), 0}, line_end + line});
  }
  if (tags.empty() && !edits.empty()) edits.back().text += line_end;
  std::stable_sort(edits.begin(), edits.end(), [](const text::TextEdit& a, const text::TextEdit& b) {
    return std::pair(a.span.offset, a.span.length) < std::pair(b.span.offset, b.span.length);
  });
  return text::edited(game, edits);
}

std::string as_game(const game::Game& position) {
  const std::string_view rest = trim(position.section.text.substr(position.fen->span.end()));
  return text::phrase(
      "[FEN \"{}\"]\n\n{}{}\n", to_fen(*position.rules, *position.start),
      rest.empty() ? "" : "{" + text::replaced(text::replaced(std::string(rest), "{", "("), "}", ")") + "} ",
      to_string(position.result));
}

}  // namespace pgnlint::rewrite
