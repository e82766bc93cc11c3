#include "rewrite/formatter.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "rewrite/export_writer.hpp"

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

Formatter::Formatter(const Settings& settings, Parts stripped)
    : settings_(with_default_rules(settings)), stripped_(stripped), fixer_(settings_, findings::Safety::unsafe) {}

std::optional<std::string_view> Formatter::format(const lint::JudgedGame& game, lint::Linter& linter) {
  const reader::Section section = game.section;
  const Lead::Ending ending = Lead::ending_of(game);
  const bool is_valid = game.is_valid;
  if (is_valid && lay_out(game, linter)) {
    if (!formatted_->text().empty()) lead_.start_line(section);
    lead_.add(section, ending, formatted_->text());
    return formatted_->text();
  }
  formatted_.reset();
  lead_.add(section, ending, section.text);
  return is_valid && section.kind != reader::SectionKind::interlude ? std::nullopt : std::optional(section.text);
}

bool Formatter::lay_out(const lint::JudgedGame& game, lint::Linter& linter) {
  formatted_.reset();
  obstacle_ = "it has more than 13 million tokens, which is the limit of a rewrite";
  if (game.section.tokens.size() > max_rewritten_tokens) return false;
  obstacle_ = "its new text would be larger than 64 MiB, which is the limit";
  const reader::Section section = game.section;
  const bool is_between_games = !game.is_game();
  Play own(game);
  if (stripped_.has(Part::variations)) own.forget_variations();
  // The rules know how to mend tags, results and comments. The writer spells the moves and numbers by itself.
  judge_again(game, settings_, [this](const findings::Fault& fault) {
    if (!fault.is_about_move) fixer_.take(fault);
  });
  const bool has_fixes = fixer_.has_fixes();
  const std::optional<FixedText> fixed = fixer_.mend(game, Lead(), linter);

  Lead lead = lead_;
  if (!trim(section.text).empty()) lead.start_line(section);
  std::optional<Play> wanted;
  // The English `Rd1` is a king's move in French.
  for (const bool is_marked_as_english : {false, true}) {
    const auto write = [&](std::string& out) {
      out.reserve(out.size() + section.text.size() + section.text.size() / 4);
      const auto write_section = [&](const lint::JudgedGame& mended) {
        write_export_format(mended, {!settings_.replay.ignore_variations, is_marked_as_english, stripped_}, out);
      };
      if (fixed) {
        fixed->stand_in.lint(linter, settings_, {.on_section = write_section});
      } else if (has_fixes || wanted) {  // The record is gone.
        const auto copy = [&](std::string& text) { text += section.text; };
        StandIn(Lead().before(section), copy, section.following).lint(linter, settings_, {.on_section = write_section});
      } else {
        write_section(game);
      }
    };
    formatted_.reset();
    // Text between games may be all that parts an open game from an invalid one, which is not read again.
    formatted_.emplace(lead.before(section), write, is_between_games && !lead.is_closed() ? section.following : "");
    if (formatted_->text().size() > reader::max_game_bytes) return false;
    if (!wanted && !has_fixes && lead.is_closed() && formatted_->text() == section.text &&
        settings_.language == &english())
      return true;  // It has just been read.
    if (!wanted) wanted = play_after(lead_.before(section), section, own, settings_, linter);
    if (has_play(*wanted, linter)) return true;
    if (settings_.language == &english()) break;
  }
  obstacle_ = "its new text would not read the same";
  return false;
}

bool Formatter::has_play(const Play& wanted, lint::Linter& linter) const {
  Play play;
  bool is_english = true;
  formatted_->lint(linter, settings_, {.on_section = [&](const lint::JudgedGame& game) {
                     play.add(game);
                     const bool is_lead = game.offset + game.section.text.size() <= formatted_->begin();
                     is_english = is_english && (is_lead || has_english_letters(game.section));
                   }});
  return is_english && play == wanted;
}

}  // namespace pgnlint::rewrite
