#include "native/json_forms.hpp"

#include "editing/remedy_titles.hpp"
#include "text/unicode.hpp"

namespace pgnlint::web {
namespace {

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json marked_squares(const findings::Report& report) {
  Json squares = Json::array();
  for (unsigned index = 0; report.diagram && index < report.diagram->size(); ++index) {
    if ((*report.diagram)[index].is_marked) squares.push_back(Square::from_index(index).name());
  }
  return squares;
}

Json fix_of(const findings::Report& report) {
  const std::optional<Fix>& fix = report.finding.fix;
  if (!fix || fix->edits.empty()) return nullptr;
  return {{"title", editing::fix_title(*fix, report.replaced)}, {"isSafe", fix->safe}, {"edits", json_of(fix->edits)}};
}

Json rereading_of(const findings::Report& report) {
  constexpr std::array settings{"language", "variant", "format", "encoding"};
  if (!report.rereading) return nullptr;
  return {{"setting", settings[index_of(report.rereading->setting)]}, {"value", report.rereading->value}};
}

Json position_of(const editing::ShownPosition& position) {
  return {{"fen", position.fen}, {"checkedKing", position.checked_king ? Json(position.checked_king->name()) : Json()}};
}

Json placed_edits(const text::Edits& edits, text::Locator& locator) {
  std::vector<Edit> placed;
  for (const text::TextEdit& edit : edits)
    placed.push_back({locator.move_to(edit.span.offset), locator.move_to(edit.span.end()), edit.text});
  return json_of(placed);
}

/// Its changes count in its own new text, and their other readings in the one that was written.
Json mended_game(const jobs::Rewritten::Mended& game) {
  text::Locator in_written(game.written, 0, {});
  text::Locator in_text(game.text, 0, {});
  Json changes = Json::array();
  for (const rewrite::RepairedMove& move : game.moves) {
    Json others = Json::array();
    for (const rewrite::OtherReading& other : move.other_readings)
      others.push_back({{"title", other.words}, {"edits", placed_edits(other.edits, in_written)}});
    changes.push_back({{"at", json_of(in_text.move_to(move.new_offset))},
                       {"number", move.number},
                       {"written", or_null(move.written)},
                       {"played", or_null(move.played)},
                       {"others", std::move(others)}});
  }
  return {{"number", game.number},
          {"start", json_of(game.start)},
          {"written", text::to_utf8(game.written)},
          {"text", text::to_utf8(game.text)},
          {"changes", std::move(changes)}};
}

}  // namespace

Json json_of(Location place) { return Json::array({place.line, place.column}); }

Json json_of(const std::vector<Edit>& edits) {
  Json list = Json::array();
  for (const Edit& edit : edits)
    list.push_back(
        {{"start", json_of(edit.start)}, {"end", json_of(edit.end)}, {"insert", text::to_utf8(edit.replacement)}});
  return list;
}

Json json_of(const findings::Report& report) {
  const Finding& finding = report.finding;
  Json related = Json::array();
  for (const RelatedPlace& place : finding.related)
    related.push_back({{"start", json_of(place.start)}, {"end", json_of(place.end)}, {"message", place.message}});
  return {{"rule", finding.rule},
          {"severity", findings::name_of(finding.severity)},
          {"start", json_of(finding.start)},
          {"end", json_of(finding.end)},
          {"game", or_null(finding.game)},
          {"context", report.context},
          {"message", finding.message},
          {"notes", finding.notes},
          {"fen", or_null(finding.fen)},
          {"marked", marked_squares(report)},
          {"fix", fix_of(report)},
          {"rereading", rereading_of(report)},
          {"related", std::move(related)}};
}

Json suggestions_of(const Finding& finding) {
  Json suggestions = Json::array();
  for (const Suggestion& each : finding.suggestions) {
    const Edit edit{each.start, text::Locator(each.original, 0, each.start).move_to(each.original.size()),
                    each.replacement};
    suggestions.push_back({{"title", editing::suggestion_title(each)}, {"edits", json_of(std::vector{edit})}});
  }
  return {{"rule", finding.rule},
          {"start", json_of(finding.start)},
          {"notes", finding.notes},
          {"suggestions", suggestions}};
}

Json json_of(const editing::MoveTree& tree) {
  Json moves = Json::array();
  for (const editing::ShownMove& move : tree.moves) {
    moves.push_back({{"start", json_of(move.stretch.start)},
                     {"end", json_of(move.stretch.end)},
                     {"lead", json_of(move.lead)},
                     {"endOfLine", json_of(move.end_of_line)},
                     {"previous", or_null(move.previous)},
                     {"depth", move.depth},
                     {"name", move.name},
                     {"path", move.path ? Json::array({move.path->first.name(), move.path->second.name()}) : Json()},
                     {"isPlayed", move.is_played},
                     {"position", position_of(move.position)}});
  }
  return {{"start", json_of(tree.stretch.start)},
          {"end", json_of(tree.stretch.end)},
          {"title", tree.entry.title},
          {"detail", tree.entry.detail},
          {"position", tree.start ? position_of(*tree.start) : Json()},
          {"moves", std::move(moves)},
          {"isCut", tree.is_cut}};
}

Json json_of(const editing::Revision& revision) {
  Json remarks = Json::array();
  for (const auto& [at, message] : revision.remarks) remarks.push_back({{"at", json_of(at)}, {"message", message}});
  Json mended = Json::array();
  for (const auto& game : revision.mended) mended.push_back(mended_game(game));
  return {{"edits", json_of(revision.edits)},
          {"games", revision.games},
          {"fixes", revision.counts.fixes},
          {"invalidGames", revision.counts.invalid_games},
          {"doubtfulGames", revision.counts.doubtful_games},
          {"mendedGames", revision.counts.repaired_games},
          {"changedMoves", revision.counts.changed_moves},
          {"troubles", revision.troubles},
          {"remarks", std::move(remarks)},
          {"mended", std::move(mended)}};
}

}  // namespace pgnlint::web
