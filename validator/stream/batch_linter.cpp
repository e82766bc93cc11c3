#include "stream/batch_linter.hpp"

#include "rules/file.hpp"

namespace pgnlint::cli {

void Worker::process(const Batch& batch, const ChunkSink& sink) {
  batch_ = &batch;
  sink_ = &sink;
  locator_.emplace(batch.text.view(), batch.begin, batch.location);
  section_start_ = batch.begin;
  games_ = 0;
  on_batch();
  if (batch.is_first && document().foreign_kind) {
    report_about_file(rules::not_pgn_fault(*document().foreign_kind));
  } else if (batch.is_first && document().is_wide) {
    report_about_file(rules::wide_encoding_fault(document().encoding));
  }
  if (batch.is_skipped) {
    on_skipped(batch.text.view().substr(batch.begin, batch.end - batch.begin));
  } else {
    lint_sections();
  }
  hand_on();
}

void Worker::lint_sections() {
  const auto take_fault = [this](const findings::Fault& fault, const lint::JudgedGame& game) {
    section_start_ = game.offset;
    games_ = game.number;
    report(fault, &game);
  };
  const auto take_section = [this](const lint::JudgedGame& game) {
    section_start_ = game.offset;
    games_ = game.number;
    if (game.is_game()) ++chunk_.counts.games;
    chunk_.counts.warnings += game.warnings;
    on_section(game);
    hand_on_if_full();
  };
  linter_.lint({batch_->text.view(), batch_->begin, batch_->end, !batch_->error.empty()}, document().settings,
               {take_fault, take_section});
}

void Worker::report_about_file(const findings::Fault& fault) {
  if (!document().settings.rules.has(*fault.rule)) return;
  if (fault.rule->severity == Severity::warning) ++chunk_.counts.warnings;
  report(fault, nullptr);
}

void Worker::report(const findings::Fault& fault, const lint::JudgedGame* game) {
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
