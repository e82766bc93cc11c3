#include "stream/inspect_task.hpp"

#include "base/characters.hpp"
#include "chess/san.hpp"
#include "game/walk.hpp"
#include "rules/suppression.hpp"
#include "table/board_picture.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::stream {
namespace {

using game::TagName;
using text::phrase;

/// A cursor at the end of a word is still on it.
bool touches(ByteRange bytes, std::optional<std::uint64_t> offset) {
  return offset && bytes.begin <= *offset && *offset <= bytes.end;
}

/// Those of the tags that say something.
std::string known_values(const game::Game& game, std::initializer_list<TagName> names, std::string_view separator) {
  std::string joined;
  for (const TagName name : names) {
    const Tag* tag = game.tags.find(name);
    const std::string_view value = tag != nullptr ? trim(game.text_of(tag->value)) : "";
    if (value.find_first_not_of("?.") == std::string_view::npos) continue;
    joined.append(joined.empty() ? "" : separator).append(text::printable(text::first_characters(value, 80)));
  }
  return joined;
}

std::string title_of(const game::Game& game, std::string_view text) {
  for (const std::string& title :
       {known_values(game, {TagName::white, TagName::black}, " - "), known_values(game, {TagName::event}, "")}) {
    if (!title.empty()) return title;
  }
  const std::string_view start =
      game.section.tokens.empty()
          ? text
          : text.substr(game.section.tokens.front().span.offset - Span::of(text, game.section.text).offset);
  return text::printable(text::first_characters(start.substr(0, start.find_first_of("\r\n")), 40));
}

ShownMove shown(const game::Game& game, const chess::Position& position, std::string caption) {
  const table::BoardPicture picture{{game.variant, position}};
  text::Buffer board;
  write_board_text(board, picture, Color::white);
  const std::string fen = picture.shown.fen();
  return {{}, std::move(caption), std::string(board.view().substr(0, board.view().rfind(fen))), fen};
}

}  // namespace

void Inspection::take(Inspection& later) {
  std::move(later.outline.begin(), later.outline.end(), std::back_inserter(outline));
  if (later.move) move = std::move(later.move);
  if (later.game_bytes.end == 0) return;
  game_bytes = later.game_bytes;
  findings_with_suggestions = std::move(later.findings_with_suggestions);
  suppressions = std::move(later.suppressions);
}

ByteRange InspectTask::bytes_of(Span span, const lint::JudgedGame& game) const {
  const std::uint64_t begin = part_->locator.in_file(game.offset + span.offset);
  return {begin, span.length == 0 ? begin : part_->locator.in_file(game.offset + span.end() - 1) + 1};
}

void InspectTask::take_section(const lint::JudgedGame& game, const Workplace<Inspection>& place) {
  const std::string_view text = trim(game.section.text);
  if (!game.is_game() || text.empty()) return;
  const ByteRange bytes = bytes_of(Span::of(text, game.section.text), game);
  if (inquiry_.wants_outline) {
    place.product.outline.push_back({bytes, bytes_of(game.heading(), game), title_of(game, text),
                                     known_values(game, {TagName::event, TagName::date, TagName::result}, ", ")});
  }
  if (touches(bytes, inquiry_.move_at) && game.start) place.product.move = move_at(*inquiry_.move_at, game);
  if (touches(bytes, inquiry_.game_at)) {
    Inspection found{.game_bytes = bytes};
    find_remedies(game, found);
    place.product.take(found);
  }
}

std::optional<ShownMove> InspectTask::move_at(std::uint64_t offset, const lint::JudgedGame& game) const {
  std::optional<ShownMove> found;
  const auto show = [&](Span span, const chess::Position& position, std::string caption) {
    found = shown(game, position, std::move(caption));
    found->bytes = bytes_of(span, game);
  };
  if (game.fen && touches(bytes_of(game.fen->span, game), offset))
    show(game.fen->span, *game.start, phrase("{} to move", game.start->turn));
  game::walk(game, true, [&](const game::Step& step) {
    if (!touches(bytes_of(game.span_of(step.ply), game), offset)) return;
    const std::string san =
        to_string(game::standard_spelling(*game.rules, step.before, step.ply.move, step.after), *game.section.language);
    show(game.span_of(step.ply), step.after,
         phrase("after {}{} {}", step.before.fullmove_number, step.before.turn == Color::white ? "." : "...", san));
  });
  for (const game::Fact& fact : game.facts) {
    if (!fact.breaks_line() || !touches(bytes_of(game.section.tokens[fact.token].span, game), offset)) continue;
    game::Walker walker(game);
    const game::MoveSite site = walker.site_of(fact);
    show(site.span, site.position, phrase("before {}'s move {}", site.position.turn, site.position.fullmove_number));
  }
  return found;
}

void InspectTask::find_remedies(const lint::JudgedGame& game, Inspection& found) const {
  lint::Settings settings = part_->settings;
  settings.suggest_repairs = true;
  const findings::FaultSink take_fault = [&](const findings::Fault& fault) {
    if (!fault.repairs.empty()) found.findings_with_suggestions.push_back(report_of(fault, &game, *part_, {}).finding);
  };
  if (!game.is_valid) lint::judge_again(game, settings, take_fault);
  for (const std::string& rule : inquiry_.rules_to_disable) {
    const auto fault = rules::suppression_of(rule, game.section);
    if (auto fix = fault ? report_of(*fault, &game, *part_, {}).finding.fix : std::nullopt)
      found.suppressions.emplace_back(rule, *std::move(fix));
  }
}

}  // namespace pgnlint::stream
