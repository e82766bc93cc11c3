#include "stream/batch_linter.hpp"

namespace pgnlint::stream {
namespace {

lint::Passage passage_of(const Batch& batch) {
  return {.text = batch.text.view(),
          .begin = batch.begin,
          .end = batch.is_skipped ? batch.begin : batch.end,
          .breaks_off = !batch.error.empty(),
          .number = batch.text_number};
}

}  // namespace

void Tally::pass_over(bool is_drawn) {
  ++games;
  ++unchosen_games;
  if (!is_drawn) ++undrawn_games;
}

void Tally::take(Tally& later) {
  games += later.games;
  unchosen_games += later.unchosen_games;
  undrawn_games += later.undrawn_games;
  texts_without_games += later.texts_without_games;
  warnings += later.warnings;
  tags.take(later.tags);
}

void BatchLinter::find_games(const Batch& batch) {
  const auto only_note = [&](const lint::JudgedGame& game, lint::Stage /*stage*/) {
    games_.push_back({game.offset, game.offset + game.section.text.size()});
    return false;
  };
  linter_.lint(passage_of(batch), batch.document->settings, {}, {only_note});
}

void BatchLinter::begin(const Batch& batch) {
  games_.clear();
  if (counter_ == nullptr || batch.text_number) return;
  if (!counter_->is_shared()) {
    games_before_ = counter_->games_before(batch);
    return;
  }
  try {
    if (!batch.is_last) find_games(batch);  // No later batch needs the last one's count.
  } catch (...) {
    counter_->add(batch, 0);  // Or the other workers would wait for ever.
    throw;
  }
  games_before_ = counter_->add(batch, games_.size());
}

lint::Choice BatchLinter::tallying_choice(const Batch& batch, const table::Source& source, Tally& tally) {
  if (selection_.takes_all() && selection_.named_tags.empty()) return {};
  const auto holds = [this, &batch, &source, &tally](const lint::JudgedGame& game, lint::Stage stage) {
    if (batch.document->stop.stop_requested()) throw Cancelled();  // A column's text is one batch, however long.
    if (stage == lint::Stage::tagged) census_.take(game, tally.tags);
    table::GameCells cells(game, source, selection_.style);
    const bool is_drawn = stage != lint::Stage::read || selection_.takes_number(game.number);
    if (is_drawn && selection_.holds(cells, stage)) return true;
    tally.pass_over(is_drawn);
    return false;
  };
  return {holds, selection_.last_stage()};
}

std::uint64_t BatchLinter::lint(const Batch& batch, const table::Source& source, const lint::Listener& listener,
                                Tally& tally) {
  const lint::Choice choice = tallying_choice(batch, source, tally);
  lint::Passage passage = passage_of(batch);
  passage.games_before = games_before_;
  const std::size_t batch_end = passage.end;
  const auto lint_until = [&](std::size_t end) {
    passage.end = end;
    passage.games_before += linter_.lint(passage, batch.document->settings, listener, choice);
  };
  // A game that has been counted need not be read again to be passed over.
  for (std::size_t i = 0; i < games_.size(); ++i) {
    if (selection_.takes_number(games_before_ + i + 1)) continue;
    lint_until(games_[i].begin);
    passage.begin = games_[i].end;
    ++passage.games_before;
    tally.pass_over(false);
  }
  lint_until(batch_end);
  const std::uint64_t games = passage.games_before - games_before_;
  if (batch.text_number) {
    if (games == 0 && selection_.takes_number(*batch.text_number)) ++tally.texts_without_games;
  } else if (counter_ != nullptr && !counter_->is_shared()) {
    counter_->add(batch, games);
  }
  return games;
}

}  // namespace pgnlint::stream
