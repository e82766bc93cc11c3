#include "rewrite/formatter.hpp"

#include "rewrite/export_writer.hpp"
#include "rewrite/stand_in.hpp"

namespace pgnlint::rewrite {
namespace {

using lint::Settings;

Settings with_default_rules(Settings settings) {
  settings.rules = {};
  settings.suggest_repairs = false;
  return settings;
}

}  // namespace

Formatter::Formatter(const Settings& settings)
    : settings_(with_default_rules(settings)), fixer_(settings_, findings::Safety::unsafe) {}

std::optional<std::string> Formatter::format(const lint::JudgedGame& game) {
  // The rules know how to mend tags, results and comments. The writer then only has to lay them out.
  judge_again(game, settings_, [this](const findings::Fault& fault) { fixer_.take(fault); });
  const std::optional<FixedText> fixed = fixer_.finish(game);

  std::string formatted;
  const auto write = [&](const lint::JudgedGame& mended) {
    write_export_format(mended, !settings_.replay.ignore_variations, formatted);
  };
  if (fixed) {
    StandIn(game.section, fixed->text).lint(linter_, settings_, {.on_section = write});
  } else {
    write(game);
  }
  Settings in_english = settings_;
  in_english.language = &english();
  if (play_of(formatted, in_english, linter_) != Play(game)) return std::nullopt;
  return formatted;
}

}  // namespace pgnlint::rewrite
