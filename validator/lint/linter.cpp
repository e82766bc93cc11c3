#include "lint/linter.hpp"

#include "game/record.hpp"
#include "rules/judge.hpp"
#include "rules/suppression.hpp"

namespace pgnlint::lint {
namespace {

bool is_half_a_game(const reader::Section& section) {
  return section.ends_file() && (section.tokens.empty() || section.tokens.back().kind != TokenKind::result);
}

struct Verdict {
  bool is_valid;
  std::uint64_t warnings;
};

Verdict judge(const game::Game& game, const Settings& settings, const findings::FaultSink& sink) {
  findings::Reporter reporter(game.section, settings.rules, rules::suppressed_rules, sink);
  reporter.run([&] { rules::judge(game, settings.suggest_repairs, reporter); });
  return {!reporter.has_error(), reporter.warnings()};
}

}  // namespace

void Linter::lint(const Passage& passage, const Settings& settings, const Listener& listener) {
  const findings::FaultSink sink = [&](const findings::Fault& fault) {
    if (listener.on_fault) listener.on_fault(fault, game_);
  };
  std::uint64_t games = 0;
  for (std::size_t start = passage.begin; start < passage.end;) {
    game_.section = reader_.read(passage.text, start, settings.format, *settings.language);
    if (passage.breaks_off && is_half_a_game(game_.section)) return;
    if (game_.is_game()) ++games;
    game_.offset = start;
    game_.number = games;
    record(game_, settings.replay);
    const Verdict verdict = judge(game_, settings, sink);
    game_.is_valid = verdict.is_valid;
    game_.warnings = verdict.warnings;
    const std::size_t bytes = game_.section.text.size();
    if (listener.on_section) listener.on_section(game_);

    start += bytes;
    if (bytes >= huge_section_bytes) *this = Linter();
    if (bytes <= reader::max_game_bytes) continue;
    const std::size_t next = find_resumption(passage.text, start, passage.end, settings.format).value_or(passage.end);
    if (listener.on_skipped) listener.on_skipped(passage.text.substr(start, next - start));
    start = next;
  }
}

void judge_again(const game::Game& game, const Settings& settings, const findings::FaultSink& sink) {
  judge(game, settings, sink);
}

}  // namespace pgnlint::lint
