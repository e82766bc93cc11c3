#include "rewrite/formatter.hpp"

#include "rewrite/export_writer.hpp"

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
  fixer_.take_faults_of(game.section.text);
  const std::optional<FixedText> fixed = fixer_.finish(game);

  std::string formatted;
  bool is_valid = true;
  linter_.lint({fixed ? fixed->text : game.section.text}, settings_,
               {.on_section = [&](const lint::JudgedGame& mended) {
                 is_valid = is_valid && mended.is_valid;
                 if (is_valid) write_export_format(mended, !settings_.replay.ignore_variations, formatted);
               }});
  Settings in_english = settings_;
  in_english.language = &english();
  if (!is_valid || play_of(formatted, in_english, linter_) != Play(game)) return std::nullopt;
  return formatted;
}

}  // namespace pgnlint::rewrite
