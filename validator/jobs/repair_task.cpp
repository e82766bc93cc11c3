#include "jobs/repair_task.hpp"

#include "rewrite/game_copy.hpp"
#include "text/json_writer.hpp"
#include "text/phrase.hpp"

namespace pgnlint::jobs {
namespace {

void write_json_line(const rewrite::RepairedGame& repaired, const lint::JudgedGame& game, const fields::Source& source,
                     text::Buffer& out) {
  text::JsonWriter json(out);
  json.open('{').text("file", source.file).number("game", game.number);
  json.boolean("repaired", repaired.text.has_value()).open("changes", '[');
  for (const rewrite::RepairedMove& move : repaired.moves) {
    const Location start = source.locator.move_to(game.offset + move.offset);
    json.open('{').number("line", start.line).number("column", start.column).number("ply", move.ply_number);
    json.text("written", move.written).text("played", move.played).open("alternatives", '[');
    for (const std::string& alternative : move.alternatives) json.text(alternative);
    json.close("]}");
  }
  json.close("]}");
  out += '\n';
}

}  // namespace

void RepairTask::begin_part(const pipeline::Part& part) {
  part_ = &part;
  repairer_.emplace(part.settings, form_ == Form::pgn_with_changes);
}

void RepairTask::take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Product>& context) {
  Product& product = context.product;
  // As a member of a zip file may be.
  if (part_->settings.format != lint::Format::pgn) return product.troubles.assign({repairs_only_pgn});
  const bool has_other = game.is_game() && game.number <= other_sheets_.size();
  const rewrite::RepairedGame repaired = repairer_->take(
      game, has_other ? std::optional<std::string_view>(other_sheets_[static_cast<std::size_t>(game.number - 1)])
                      : std::nullopt);
  for (const rewrite::Remark& remark : repaired.remarks) {
    product.remarks.push_back({context.source.locator.move_to(game.offset + remark.offset),
                               text::phrase("game {} {}", game.number, text::shown(remark.text))});
  }
  const std::string_view text = repaired.text ? *repaired.text : game.section.text;
  if (form_ == Form::pgn && output_.moves_games_of(part_->document) &&
      game.section.kind != reader::SectionKind::too_large) {
    output_.add_copy(text, rewrite::closing_of(game, game.is_valid || repaired.text), part_->settings, product.text);
  } else if (form_ != Form::jsonl) {
    product.replace(game.section.text, text);
  }
  if ((game.is_valid && !repaired.text) || !game.is_game()) return;
  ++product.counts.invalid_games;
  if (repaired.text) ++product.counts.repaired_games;
  product.counts.changed_moves += repaired.moves.size();
  for (const rewrite::RepairedMove& move : repaired.moves) product.counts.doubtful_moves += move.is_in_doubt ? 1 : 0;
  if (form_ == Form::jsonl) write_json_line(repaired, game, context.source, product.text);
  if (form_ == Form::pgn_with_changes && repaired.text) {
    product.mended.push_back({game.number, context.source.locator.move_to(game.offset), std::string(game.section.text),
                              *repaired.text, repaired.moves});
  }
}

}  // namespace pgnlint::jobs
