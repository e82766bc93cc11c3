#include "stream/batch_linter.hpp"
#include "rules/across_games.hpp"

namespace pgnlint::stream {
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
  pieces += later.pieces;
  tags.take(later.tags);
}

std::uint64_t BatchLinter::count_games(const Batch& batch) {
  parts_.for_each(batch, linter_, [&](const Part& part) {
    const auto only_note = [&](const lint::JudgedGame& game, lint::Stage /*stage*/) {
      shortcuts_.push_back({{part.index, game.offset}, game.offset + game.section.text.size(), false});
      return false;
    };
    linter_.lint(part.passage, part.settings, {}, {only_note});
  });
  return shortcuts_.size();
}

void BatchLinter::keep_undrawn_games() {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < shortcuts_.size(); ++i) {
    if (!selection_.takes_number(games_before_ + i + 1)) shortcuts_[kept++] = shortcuts_[i];
  }
  shortcuts_.resize(kept);
}

void BatchLinter::sketch_games(const Batch& batch) {
  if (!batch.document->settings.rules.compares_games()) return;
  const collection::Wanted wanted = rules::wanted_by(batch.document->settings.rules);
  const bool takes_shortcuts = wants_only_faults_ && selection_.takes_all();
  std::vector<Shortcut> sound_games;
  lint::Settings settings;
  Tally unused;
  visit_parts(batch, [&](const Part& part) {
    bool has_fault = false;
    const auto take_fault = [&](const findings::Fault& /*fault*/, const lint::JudgedGame& /*game*/) {
      has_fault = true;
    };
    const auto take_section = [&](const lint::JudgedGame& game) {
      if (batch.document->stop.stop_requested()) throw Cancelled();
      const bool is_sound = !std::exchange(has_fault, false) && game.is_valid;
      if (!game.is_game()) return;
      const collection::Site site{part.index, game.offset};
      sketches_.add(game, game.is_valid, wanted, site, part.locator, part.passage.number);
      if (is_sound && takes_shortcuts) sound_games.push_back({site, game.offset + game.section.text.size(), true});
    };
    settings = part.settings;
    settings.suggest_repairs = false;
    lint(part, settings, {take_fault, take_section}, nullptr, unused);
  });
  if (takes_shortcuts) shortcuts_ = std::move(sound_games);
}

void BatchLinter::drop_shortcuts_with_matches() {
  auto match = matches_.begin();
  std::erase_if(shortcuts_, [&](const Shortcut& game) {
    while (match != matches_.end() && stands_before(match->site, game.site)) ++match;
    return match != matches_.end() && !stands_before(game.site, match->site);
  });
}

void BatchLinter::take_turns(const Batch& batch) {
  std::exception_ptr failure;  // It must wait, or the other workers would wait for ever.
  const auto attempt = [&](auto step) {
    try {
      if (!failure) step();
    } catch (...) {
      failure = std::current_exception();
    }
  };
  if (turns_.counter != nullptr && turns_.has_several_workers && !batch.document->is_column()) {
    std::uint64_t games = 0;
    if (!batch.is_last) attempt([&] { games = count_games(batch); });  // No later batch needs the last one's count.
    games_before_ = turns_.counter->add(batch, games);
    keep_undrawn_games();
  } else if (turns_.counter != nullptr && !turns_.has_several_workers) {
    games_before_ = turns_.counter->games_before(batch);
  }
  if (turns_.ledger != nullptr) {
    sketches_.clear();
    attempt([&] { sketch_games(batch); });
    if (failure) sketches_.clear();
    turns_.ledger->enter(batch, sketches_, matches_);
    drop_shortcuts_with_matches();
  }
  if (failure) std::rethrow_exception(failure);
}

void BatchLinter::visit_parts(const Batch& batch, const PartReader::Visitor& visit) {
  games_so_far_ = 0;
  next_shortcut_ = 0;
  parts_.for_each(batch, linter_, visit);
}

void BatchLinter::for_each_part(const Batch& batch, const PartReader::Visitor& visit) {
  shortcuts_.clear();
  matches_.clear();
  take_turns(batch);
  visit_parts(batch, visit);
  if (turns_.counter != nullptr && !turns_.has_several_workers) turns_.counter->add(batch, games_so_far_);
}

std::uint64_t BatchLinter::lint(const Part& part, const lint::Listener& listener, Tally& tally) {
  const std::uint64_t games = lint(part, part.settings, listener, &census_, tally);
  if (part.passage.number && games == 0 && selection_.takes_number(*part.passage.number)) ++tally.texts_without_games;
  if (part.piece != nullptr || (part.document.host && part.fault != nullptr)) ++tally.pieces;
  return games;
}

std::uint64_t BatchLinter::lint(const Part& part, const lint::Settings& settings, const lint::Listener& listener,
                                table::TagCensus* census, Tally& tally) {
  const table::Source source{part.document.name, part.locator};
  const auto holds = [&](const lint::JudgedGame& game, lint::Stage stage) {
    if (part.document.stop.stop_requested()) throw Cancelled();  // A column's text is one batch, however long.
    if (stage == lint::Stage::tagged && census != nullptr) census->take(game, tally.tags);
    table::GameCells cells(game, source, selection_.style);
    const bool is_drawn = stage != lint::Stage::read || selection_.takes_number(game.number);
    if (is_drawn && selection_.holds(cells, stage)) return true;
    tally.pass_over(is_drawn);
    return false;
  };
  const bool has_choice = !selection_.takes_all() || !selection_.named_tags.empty();
  const lint::Choice choice = has_choice ? lint::Choice{std::ref(holds), selection_.last_stage()} : lint::Choice();
  lint::Passage passage = part.passage;
  const std::uint64_t games_before = passage.games_before = games_before_ + games_so_far_;
  passage.matches = matches_of(part, matches_);
  const auto lint_until = [&](std::size_t end) {
    passage.end = end;
    if (passage.begin < end) passage.games_before += linter_.lint(passage, settings, listener, choice);
  };
  for (; next_shortcut_ < shortcuts_.size() && shortcuts_[next_shortcut_].site.passage == part.index;
       ++next_shortcut_) {
    const Shortcut& game = shortcuts_[next_shortcut_];
    lint_until(game.site.offset);
    passage.begin = game.end;
    ++passage.games_before;
    if (game.is_drawn) {
      ++tally.games;
    } else {
      tally.pass_over(false);
    }
  }
  lint_until(part.passage.end);
  games_so_far_ += passage.games_before - games_before;
  return passage.games_before - games_before;
}

}  // namespace pgnlint::stream
