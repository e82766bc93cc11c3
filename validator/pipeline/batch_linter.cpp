#include "pipeline/batch_linter.hpp"
#include "lint/sketcher.hpp"

namespace pgnlint::pipeline {
namespace {

bool stands_before(collection::Site one, collection::Site other) {
  return std::pair(one.passage, one.offset) < std::pair(other.passage, other.offset);
}

std::span<const collection::Match> matches_of(const Part& part, std::span<const collection::Match> matches) {
  const auto first_from = [&](std::size_t passage) {
    return std::partition_point(matches.begin(), matches.end(),
                                [&](const collection::Match& match) { return match.site.passage < passage; });
  };
  return {first_from(part.index), first_from(part.index + 1)};
}

Survey::Shortcut shortcut_over(const lint::JudgedGame& game, const Part& part, Survey::Reason reason) {
  return {{part.index, game.offset}, game.offset + game.section.text.size(), game.section.has_result(), reason};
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
  half_searched_games += later.half_searched_games;
  texts_without_games += later.texts_without_games;
  warnings += later.warnings;
  snippets += later.snippets;
  tags.take(later.tags);
}

BatchLinter::BatchLinter(const select::Selection& selection, Carried* carried, bool wants_only_faults)
    : selection_(selection), carried_(carried), wants_only_faults_(wants_only_faults), census_(selection.named_tags) {
  if (carried == nullptr) return;
  if (carried->has_several_workers && carried->games) steps_ = {&BatchLinter::find_games, &BatchLinter::number_games};
  if (carried->ledger) steps_.insert(steps_.end(), {&BatchLinter::sketch_games, &BatchLinter::compare_games});
}

fields::Source BatchLinter::source_of(const Part& part, Tally& tally) const {
  return {part.document.name, part.locator, tally.has_converted_text, part.document.input.openings.get(),
          selection_.retagging ? &*selection_.retagging : nullptr};
}

void BatchLinter::prepare(std::size_t step, Batch& batch) {
  if (step == 0) batch.survey = std::make_shared<Survey>();
  (this->*steps_[step])(batch, *batch.survey);
}

void BatchLinter::find_games(const Batch& batch, Survey& survey) {
  if (batch.document->is_column() || (batch.is_last && !selection_.draws())) return;  // No later batch needs its count.
  // To read a game costs more than to choose by its tags, so one that they rule out is not read twice.
  const bool asks_tags = selection_.chooses_by_tags() && !selection_.needs_numbers() && census_.has_ended();
  parts_.for_each(batch, linter_, [&](const Part& part) {
    Tally news;
    const fields::Source source = source_of(part, news);
    const auto only_note = [&](const lint::JudgedGame& game, lint::Stage stage) {
      if (stage == lint::Stage::read) {
        survey.shortcuts.push_back(shortcut_over(game, part, Survey::Reason::none));
        return asks_tags;
      }
      fields::GameCells cells(game, source, selection_.style);
      const bool is_chosen = selection_.holds(cells, stage);
      // The summary must still hear of converted text.
      if (!std::exchange(news.has_converted_text, false) && !is_chosen)
        survey.shortcuts.back().reason = Survey::Reason::ruled_out_by_tags;
      return false;
    };
    linter_.lint(part.passage, part.settings, {}, {only_note, lint::Stage::tagged});
  });
}

void BatchLinter::number_games(const Batch& batch, Survey& survey) {
  if (batch.is_first) carried_->games_of_earlier_documents += std::exchange(*carried_->games, 0);
  std::uint64_t number = survey.games_before = *carried_->games;
  survey.games_of_earlier_documents = carried_->games_of_earlier_documents;
  for (Survey::Shortcut& game : survey.shortcuts) {
    if (!selection_.takes_number(survey.games_of_earlier_documents + ++number)) game.reason = Survey::Reason::undrawn;
  }
  // A cut in the last game is told, chosen or not.
  std::erase_if(survey.shortcuts,
                [&](const Survey::Shortcut& game) { return batch.is_last || game.reason == Survey::Reason::none; });
  *carried_->games = number;
}

void BatchLinter::sketch_games(const Batch& batch, Survey& survey) {
  if (!batch.document->settings.rules.compares_games()) return;
  const lint::Sketcher sketcher(batch.document->settings.rules);
  const bool takes_shortcuts = wants_only_faults_ && selection_.takes_all();
  std::vector<Survey::Shortcut> sound_games;
  lint::Settings settings;
  Tally unused;
  survey.sketches.games.reserve(last_sketch_count_ + last_sketch_count_ / 8);
  visit_parts(batch, [&](const Part& part) {
    bool has_fault = false;
    const auto take_fault = [&](const findings::Fault& /*fault*/, const lint::JudgedGame& /*game*/) {
      has_fault = true;
    };
    const auto take_section = [&](const lint::JudgedGame& game) {
      if (batch.document->stop.stop_requested()) throw input::Cancelled();
      const bool is_sound = !std::exchange(has_fault, false) && game.is_valid;
      sketcher.add(game, part.passage, part.index, part.locator, survey.sketches);
      if (is_sound && takes_shortcuts && game.is_game())
        sound_games.push_back(shortcut_over(game, part, Survey::Reason::sound));
    };
    settings = part.settings;
    settings.suggest_repairs = false;
    lint(part, settings, {std::ref(take_fault), std::ref(take_section)}, nullptr, unused);
  });
  last_sketch_count_ = survey.sketches.games.size();
  if (takes_shortcuts) survey.shortcuts = std::move(sound_games);
}

void BatchLinter::compare_games(const Batch& batch, Survey& survey) {
  if (batch.is_first) carried_->ledger->begin_file(batch.document->name);
  carried_->ledger->enter(std::exchange(survey.sketches, {}), survey.matches);
  std::erase_if(survey.shortcuts, [&](const Survey::Shortcut& game) {
    const auto match = std::partition_point(survey.matches.begin(), survey.matches.end(),
                                            [&](const auto& each) { return stands_before(each.site, game.site); });
    return match != survey.matches.end() && !stands_before(game.site, match->site);
  });
}

void BatchLinter::visit_parts(const Batch& batch, const PartReader::Visitor& visit) {
  const Survey none;
  const Survey& survey = batch.survey ? *batch.survey : none;
  games_before_ = survey.games_before;
  games_of_earlier_documents_ = survey.games_of_earlier_documents;
  if (counts_in_passing()) {
    games_before_ = batch.is_first ? 0 : *carried_->games;
    games_of_earlier_documents_ = carried_->games_of_earlier_documents + (*carried_->games - games_before_);
  }
  shortcuts_ = survey.shortcuts;
  matches_ = survey.matches;
  parts_.for_each(batch, linter_, visit);
}

void BatchLinter::for_each_part(const Batch& batch, const PartReader::Visitor& visit) {
  visit_parts(batch, visit);
  if (!counts_in_passing()) return;
  carried_->games = games_before_;
  carried_->games_of_earlier_documents = games_of_earlier_documents_;
}

std::uint64_t BatchLinter::lint(const Part& part, const lint::Listener& listener, Tally& tally) {
  const std::uint64_t games = lint(part, part.settings, listener, &census_, tally);
  if (part.passage.number && games == 0 && selection_.takes_number(*part.passage.number)) ++tally.texts_without_games;
  if (part.snippet != nullptr || (part.document.host && part.fault != nullptr)) ++tally.snippets;
  return games;
}

std::uint64_t BatchLinter::lint(const Part& part, const lint::Settings& settings, const lint::Listener& listener,
                                select::TagCensus* census, Tally& tally) {
  const fields::Source source = source_of(part, tally);
  const auto holds = [&](const lint::JudgedGame& game, lint::Stage stage) {
    if (part.document.stop.stop_requested()) throw input::Cancelled();  // A column's text is one batch, however long.
    if (stage == lint::Stage::tagged && census != nullptr) census->take(game, tally.tags);
    fields::GameCells cells(game, source, selection_.style);
    const bool is_drawn =
        stage != lint::Stage::read || selection_.takes_number(games_of_earlier_documents_ + game.number);
    if (is_drawn && selection_.holds(cells, stage)) return true;
    tally.pass_over(is_drawn);
    if (stage >= lint::Stage::replayed && !game.has_known_end() && !selection_.search.empty())
      ++tally.half_searched_games;
    return false;
  };
  const bool has_choice = !selection_.takes_all() || !selection_.named_tags.empty();
  const lint::Choice choice = has_choice ? lint::Choice{std::ref(holds), selection_.last_stage()} : lint::Choice();
  lint::Passage passage = part.passage;
  passage.games_before = games_before_;
  passage.matches = matches_of(part, matches_);
  const auto lint_until = [&](std::size_t end) {
    passage.end = end;
    if (passage.begin < end) passage.games_before += linter_.lint(passage, settings, listener, choice);
  };
  if (listener.on_unchosen) shortcuts_ = {};
  for (; !shortcuts_.empty() && shortcuts_.front().site.passage == part.index; shortcuts_ = shortcuts_.subspan(1)) {
    const Survey::Shortcut& game = shortcuts_.front();
    lint_until(game.site.offset);
    passage.begin = game.end;
    passage.follows_result = game.has_result;
    ++passage.games_before;
    if (game.reason == Survey::Reason::sound) {
      ++tally.games;
    } else {
      tally.pass_over(game.reason != Survey::Reason::undrawn);
    }
  }
  lint_until(part.passage.end);
  return passage.games_before - std::exchange(games_before_, passage.games_before);
}

}  // namespace pgnlint::pipeline
