#include "input/worker.hpp"

#include "rules/file.hpp"

namespace pgnlint::cli {
namespace {

bool has_result(const reader::Section& section) {
  return !section.tokens.empty() && section.tokens.back().kind == TokenKind::result;
}

}  // namespace

void Worker::process(const Batch& batch, const ChunkSink& sink) {
  batch_ = &batch;
  sink_ = &sink;
  locator_.emplace(batch.text.view(), batch.begin, batch.location);
  section_start_ = batch.begin;
  games_ = 0;
  on_batch();
  if (batch.is_first && document().foreign_kind) {
    report_about_file(lint::not_pgn_fault(*document().foreign_kind));
  } else if (batch.is_first && document().is_wide) {
    report_about_file(lint::wide_encoding_fault(document().encoding));
  }
  if (batch.is_skipped) {
    on_skipped(batch.text.view().substr(batch.begin, batch.end - batch.begin));
  } else {
    lint_sections();
  }
  hand_on();
}

void Worker::lint_sections() {
  const lint::Settings& settings = document().settings;
  const std::string_view text = batch_->text.view();
  const lint::FaultSink sink = [this](const lint::Fault& fault) { report(fault, &linter_.game()); };
  while (section_start_ < batch_->end) {
    const reader::Section& section = linter_.read(text, section_start_, settings);
    // Half a game before a failed read is no game. The read's own error tells of it.
    if (!batch_->error.empty() && section.ends_file() && !has_result(section)) break;
    if (linter_.game().is_game()) {
      ++games_;
      ++chunk_.counts.games;
    }
    const lint::Game& game = linter_.judge(settings, sink);
    chunk_.counts.warnings += game.warnings;
    on_section(game);
    hand_on_if_full();
    section_start_ += section.text.size();
  }
}

void Worker::report_about_file(const lint::Fault& fault) {
  if (!document().settings.rules.has(*fault.rule)) return;
  if (fault.rule->severity == Severity::warning) ++chunk_.counts.warnings;
  report(fault, nullptr);
}

void Worker::report(const lint::Fault& fault, const lint::Game* game) {
  if (!on_fault(fault)) return;
  Report& added =
      chunk_.reports.emplace_back(make_report(fault, game, batch_->text.view(), section_start_, *locator_, detail_));
  if (game != nullptr && game->is_game()) added.finding.game = games_;
  hand_on_if_full();
}

void Worker::hand_on() {
  const std::size_t usual_size = std::min(chunk_.text.size(), full_weight);
  (*sink_)(chunk_);
  chunk_.clear();
  chunk_.text.room_for(usual_size + usual_size / 8);
}

}  // namespace pgnlint::cli
