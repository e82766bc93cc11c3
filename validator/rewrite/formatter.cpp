#include "rewrite/formatter.hpp"

#include "rewrite/export_writer.hpp"

namespace pgnlint::lint {
namespace {

Settings with_default_rules(Settings settings) {
  settings.rules = {};
  settings.suggest_repairs = false;
  return settings;
}

}  // namespace

Formatter::Formatter(const Settings& settings)
    : settings_(with_default_rules(settings)), fixer_(settings_, Safety::unsafe) {}

std::optional<std::string> Formatter::format(const Game& game) {
  // The rules know how to mend tags, results and comments. The writer then only has to lay them out.
  std::string_view text = game.section.text;
  Play original;
  original.add(game);
  play_of(text, settings_, linter_,
          [this](const Fault& fault, std::size_t start) { fixer_.take(fault, static_cast<std::uint32_t>(start)); });
  const std::optional<FixedText> fixed = fixer_.finish(game);
  if (fixed) text = fixed->text;

  std::string formatted;
  for (std::size_t start = 0; start < text.size(); start += linter_.game().section.text.size()) {
    const Game& mended = linter_.lint(text, start, settings_, [](const Fault& /*fault*/) {});
    if (!mended.is_valid) return std::nullopt;
    write_export_format(mended, !settings_.ignore_variations, formatted);
  }
  Settings in_english = settings_;
  in_english.language = &english();
  if (play_of(formatted, in_english, linter_, [](const Fault& /*fault*/, std::size_t /*start*/) {}) != original)
    return std::nullopt;
  return formatted;
}

}  // namespace pgnlint::lint
