#include "lint/linter.hpp"

#include <cassert>

#include "game/record.hpp"
#include "rules/across_games.hpp"
#include "rules/judge.hpp"
#include "rules/movetext.hpp"
#include "rules/suppression.hpp"

namespace pgnlint::lint {
namespace {

using Matches = std::span<const collection::Match>;

bool is_half_a_game(const reader::Section& section) {
  return section.ends_file() && (section.tokens.empty() || section.tokens.back().kind != TokenKind::result);
}

struct Verdict {
  const findings::Rule* first_error;
  std::uint64_t warnings;
};

/// Those of the section at `offset`.
Matches matches_at(std::size_t offset, Matches matches) {
  const auto is_before = [&](const collection::Match& match) { return match.site.offset < offset; };
  const auto first = std::partition_point(matches.begin(), matches.end(), is_before);
  return {first, std::find_if(first, matches.end(),
                              [&](const collection::Match& match) { return match.site.offset > offset; })};
}

Verdict judge(const game::Game& game, const Settings& settings, findings::FindSuppressed find_suppressed,
              const findings::FaultSink& sink, Matches matches = {}) {
  findings::Reporter reporter(game.section, settings.rules, find_suppressed, sink);
  reporter.run([&] {
    rules::judge(game, settings.suggest_repairs, reporter);
    if (!matches.empty()) rules::report_matches(game, matches, reporter);
  });
  return {reporter.first_error(), reporter.warnings()};
}

}  // namespace

bool shows_cut(const findings::Fault& fault, const game::Game& game) {
  return fault.rule == &rules::truncated_game_rule() ||
         (game.outcome.breaks_off && fault.rule->severity == Severity::error);
}

void JudgedGame::for_each_fault(const findings::FaultSink& sink) const {
  judge(*this, *settings, rules::suppressed_rules, sink, matches);
}

RecordLoan::RecordLoan(Linter& linter) : linter_(&linter) { linter.has_lent_record_ = true; }

RecordLoan::~RecordLoan() {
  if (linter_ != nullptr) std::move(*this).give_up();
}

const JudgedGame& RecordLoan::operator*() const { return linter_->game_; }

reader::Section RecordLoan::bare_section() const {
  reader::Section section = linter_->game_.section;
  section.tags = {};
  section.tokens = {};
  return section;
}

Linter& RecordLoan::give_up() && {
  Linter& linter = *std::exchange(linter_, nullptr);
  if (linter.game_.section.text.size() >= huge_section_bytes) linter = {};
  linter.has_lent_record_ = false;
  return linter;
}

void Linter::pass_verdict(const Settings& settings, const findings::FaultSink& sink, Matches matches) {
  const Verdict verdict = judge(game_, settings, rules::suppressed_rules, sink, matches);
  game_.is_valid = verdict.first_error == nullptr;
  game_.first_error = verdict.first_error;
  game_.warnings = verdict.warnings;
  game_.matches = matches;
}

bool Linter::record(const Settings& settings, const Choice& choice) {
  const auto is_asked = [&](Stage stage) { return choice.holds && stage <= choice.last_stage && game_.is_game(); };
  const auto holds = [&](Stage stage) { return !is_asked(stage) || choice.holds(game_, stage); };
  if (!holds(Stage::read)) return false;
  record_tags(game_);
  if (!holds(Stage::tagged)) return false;
  record_play(game_, settings.replay);
  if (!holds(Stage::replayed)) return false;
  if (is_asked(Stage::judged)) pass_verdict(settings, [](const findings::Fault& /*fault*/) {});
  return holds(Stage::judged);
}

std::uint64_t Linter::lint(const Passage& passage, const Settings& settings, const Listener& listener,
                           const Choice& choice) {
  assert(!has_lent_record_);
  bool has_told_of_cut = false;
  const findings::FaultSink sink = [&](const findings::Fault& fault) {
    if (listener.on_fault && !(has_told_of_cut && shows_cut(fault, game_))) listener.on_fault(fault, game_);
  };
  std::uint64_t games = 0;
  bool follows_result = passage.follows_result;
  for (std::size_t start = passage.begin; start < passage.end;) {
    game_.section = reader_.read(passage.text, start, settings.format, *settings.language);
    if (passage.breaks_off && is_half_a_game(game_.section)) break;
    game_.section.follows_result = follows_result;
    follows_result = game_.section.leaves_result();
    if (game_.is_game()) ++games;
    game_.offset = start;
    game_.settings = &settings;
    game_.matches = {};
    game_.number = passage.number.value_or(passage.games_before + games);
    const std::size_t bytes = game_.section.text.size();
    // A cut is a fault of the file, and may have taken the very tags by which the game would be chosen.
    if (choice.holds && listener.on_fault && settings.replay.needs_results && is_half_a_game(game_.section)) {
      record(settings, {});
      pass_verdict(settings, [&](const findings::Fault& fault) {
        if (shows_cut(fault, game_)) sink(fault);
      });
      has_told_of_cut = true;
    }
    if (record(settings, choice)) {
      pass_verdict(settings, sink, passage.matches.empty() ? Matches() : matches_at(start, passage.matches));
      if (listener.on_section) listener.on_section(RecordLoan(*this));
    } else if (listener.on_unchosen) {
      if (!game_.section.has_result() && record(settings, {}))
        pass_verdict(settings, [](const findings::Fault& /*fault*/) {});
      listener.on_unchosen(game_);
    }

    start += bytes;
    if (bytes >= huge_section_bytes) *this = Linter();
    if (bytes > reader::max_game_bytes)
      start = find_resumption(passage.text, start, passage.end, settings.format).value_or(passage.end);
  }
  return games;
}

void judge_again(const game::Game& game, const Settings& settings, const findings::FaultSink& sink) {
  judge(
      game, settings, [](const reader::Section& /*section*/) { return std::vector<const findings::Rule*>(); }, sink);
}

}  // namespace pgnlint::lint
