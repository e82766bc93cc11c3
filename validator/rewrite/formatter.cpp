#include "rewrite/formatter.hpp"

#include <algorithm>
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

/// Whether the moves were read as they would be in English, those that are not replayed too.
bool has_english_letters(const reader::Section& section) {
  return section.language == &english() ||
         std::all_of(section.tokens.begin(), section.tokens.end(), [&](const Token& token) {
           return token.kind != TokenKind::move || to_string(token.san) == section.text_of(token);
         });
}

}  // namespace

Formatter::Formatter(const Settings& settings)
    : settings_(with_default_rules(settings)), fixer_(settings_, findings::Safety::unsafe) {}

std::optional<std::string> Formatter::format(const lint::JudgedGame& game) {
  // The rules know how to mend tags, results and comments. The writer then only has to lay them out.
  judge_again(game, settings_, [this](const findings::Fault& fault) { fixer_.take(fault); });
  const std::optional<FixedText> fixed = fixer_.finish(game);

  const auto laid_out = [&](bool is_marked_as_english) {
    std::string formatted;
    const auto write = [&](const lint::JudgedGame& mended) {
      write_export_format(mended, {!settings_.replay.ignore_variations, is_marked_as_english}, formatted);
    };
    if (fixed) {
      StandIn(game.section, fixed->text).lint(linter_, settings_, {.on_section = write});
    } else {
      write(game);
    }
    return formatted;
  };
  const Play original(game);
  if (std::string plain = laid_out(false); reads_as(plain, original)) return plain;
  // The English `Rd1` is a king's move in French.
  if (settings_.language == &english()) return std::nullopt;
  std::string marked = laid_out(true);
  return reads_as(marked, original) ? std::optional(std::move(marked)) : std::nullopt;
}

bool Formatter::reads_as(std::string_view formatted, const Play& original) {
  Play play;
  bool is_english = true;
  linter_.lint({formatted}, settings_, {.on_section = [&](const lint::JudgedGame& game) {
                 play.add(game);
                 is_english = is_english && has_english_letters(game.section);
               }});
  return is_english && play == original;
}

}  // namespace pgnlint::rewrite
