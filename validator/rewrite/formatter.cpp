#include "rewrite/formatter.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "rules/suppression.hpp"
#include "writer/pgn_writer.hpp"

namespace pgnlint::rewrite {
namespace {

using findings::Safety;
using lint::Settings;
using State = Formatted::State;

constexpr std::string_view reads_otherwise = "its new text would not read the same";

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

Formatter::Formatter(const Settings& settings, FormatOptions options)
    : settings_(with_default_rules(settings)),
      output_settings_(settings_),
      options_(options),
      fixer_(settings_, options.has_unsafe_fixes ? Safety::unsafe : Safety::harmless) {
  if (!options.output_reading) return;
  output_settings_.language = options.output_reading->language;
  output_settings_.replay.variant = options.output_reading->variant;
}

Formatted Formatter::format(const lint::JudgedGame& game, lint::Linter& linter, const findings::FaultSink& tell) {
  const reader::Section section = game.section;
  Lead::Ending ending = Lead::ending_of(game);
  const bool has_result = game.result_token != nullptr;
  formatted_.reset();
  const State state = rewrite(game, linter, tell);
  // It stays without an end, so a broken tag before it may still look into the next section.
  if (state == State::doubtful && !has_result && ending == Lead::Ending::open) ending = Lead::Ending::broken;
  if (state == State::refused) formatted_.reset();
  if (!formatted_ && state != State::doubtful && options_.strips_invalid_games && !options_.stripped.empty())
    return {state, std::nullopt};
  const std::string_view text = formatted_ ? formatted_->text() : section.text;
  if (formatted_ && !text.empty() && (state == State::laid_out || text != section.text)) lead_.start_line(section);
  lead_.add(section, ending, text);
  return {state, text};
}

State Formatter::rewrite(const lint::JudgedGame& game, lint::Linter& linter, const findings::FaultSink& tell) {
  if (!game.is_valid) {
    if (options_.strips_invalid_games && !options_.stripped.empty() && has_clear_parts(game.section, options_.stripped))
      strip_copy(game);
    return State::invalid;
  }
  obstacle_ = "it has more than 13 million tokens, which is the limit of a rewrite";
  if (game.section.tokens.size() > max_rewritten_tokens) return State::refused;
  if (!take_faults(game, tell)) return lay_out(game, linter) ? State::laid_out : State::refused;
  fixer_.discard();
  return keep_doubtful(game, linter) ? State::doubtful : State::refused;
}

bool Formatter::take_faults(const lint::JudgedGame& game, const findings::FaultSink& tell) {
  bool is_doubtful = false;
  StripEdits stripped(game, options_.stripped);
  std::optional<std::vector<const findings::Rule*>> suppressed;
  judge_again(game, settings_, [&](const findings::Fault& fault) {
    if (!suppressed) suppressed = rules::suppressed_rules(game.section);
    const bool is_suppressed = std::find(suppressed->begin(), suppressed->end(), fault.rule) != suppressed->end();
    // The rules know how to mend tags, results and comments. The writer spells the moves and numbers by itself.
    if (!fault.is_about_move && !is_suppressed) fixer_.take(fault);
    if (fault.safety < Safety::unsafe || options_.has_unsafe_fixes || stripped.removes(fault.span.offset)) return;
    is_doubtful = is_doubtful || fault.safety == Safety::unsafe;
    if (tell && !is_suppressed) tell(fault);
  });
  return is_doubtful;
}

void Formatter::strip_copy(const lint::JudgedGame& game) {
  Lead lead = lead_;
  lead.start_line(game.section);
  const auto write = [&](std::string& out) {
    // In the first column it would be an escape line.
    if (game.section.text.starts_with('%') && !is_line_end(game.section.preceding) &&
        !options_.stripped.has(writer::Strippable::comments))
      out += ' ';
    write_stripped_copy(game, options_.stripped, out);
  };
  formatted_.emplace(lead.before(game.section), write, game.section.following);
}

bool Formatter::keep_doubtful(const lint::JudgedGame& game, lint::Linter& linter) {
  const reader::Section section = game.section;
  const bool moves_to_line_start = !is_line_end(section.preceding) && is_line_end(lead_.before(section).back());
  if (options_.stripped.empty() && !moves_to_line_start) return true;
  obstacle_ = "a broken tag of it holds a comment";
  if (options_.stripped.has(writer::Strippable::comments) && has_comment_in_broken_tag(section)) return false;
  strip_copy(game);
  if (formatted_->text() == section.text) return true;
  obstacle_ = reads_otherwise;
  const Play wanted = play_after(lead_.before(section), section, play_without_stripped(game), settings_, linter);
  Play play;
  formatted_->lint(linter, settings_, {.on_section = [&](const lint::JudgedGame& each) { play.add(each); }});
  return play == wanted;
}

Play Formatter::play_without_stripped(const lint::JudgedGame& game) const {
  Play play(game);
  if (options_.stripped.has(writer::Strippable::variations)) play.forget_variations();
  return play;
}

bool Formatter::lay_out(const lint::JudgedGame& game, lint::Linter& linter) {
  obstacle_ = "its new text would be larger than 64 MiB, which is the limit";
  const reader::Section section = game.section;
  const bool is_between_games = !game.is_game();
  const bool is_read_alike = ReadingSettings::of(settings_) == ReadingSettings::of(output_settings_);
  const bool names_variant =
      settings_.replay.variant != output_settings_.replay.variant && output_settings_.replay.variant;
  const Play own = play_without_stripped(game);
  const bool has_fixes = fixer_.has_fixes();
  const std::optional<FixedText> fixed = fixer_.fix(game, Lead(), linter);

  Lead lead = lead_;
  if (!trim(section.text).empty()) lead.start_line(section);
  std::optional<Play> wanted;
  // The English `Rd1` is a king's move in French.
  for (const bool is_marked_as_english : {false, true}) {
    const auto write = [&](std::string& out) {
      out.reserve(out.size() + section.text.size() + section.text.size() / 4);
      const auto write_section = [&](const lint::JudgedGame& mended) {
        writer::PgnWriter pgn(out, {is_marked_as_english, names_variant});
        for_each_event(mended, writer::stripping(options_.stripped, std::ref(pgn)));
      };
      if (fixed) {
        fixed->new_text.lint(linter, settings_, {.on_section = write_section});
      } else if (has_fixes || wanted) {  // The record is gone.
        const auto copy = [&](std::string& text) { text += section.text; };
        NewText(Lead().before(section), copy, section.following).lint(linter, settings_, {.on_section = write_section});
      } else {
        write_section(game);
      }
    };
    formatted_.reset();
    // Text between games may be all that parts an open game from an invalid one, which is not read again.
    formatted_.emplace(lead.before(section), write, is_between_games && !lead.is_closed() ? section.following : "");
    if (formatted_->text().size() > reader::max_game_bytes) return false;
    if (!wanted && !has_fixes && lead.is_closed() && formatted_->text() == section.text && is_read_alike &&
        settings_.language == &english())
      return true;  // It has just been read.
    if (!wanted) wanted = play_after(lead_.before(section), section, own, settings_, linter);
    if (has_play(*wanted, linter)) return true;
    if (output_settings_.language == &english()) break;
  }
  obstacle_ = reads_otherwise;
  return false;
}

bool Formatter::has_play(const Play& wanted, lint::Linter& linter) const {
  Play play;
  bool is_english = true;
  formatted_->lint(linter, output_settings_, {.on_section = [&](const lint::JudgedGame& game) {
                     play.add(game);
                     const bool is_lead = game.offset + game.section.text.size() <= formatted_->begin();
                     is_english = is_english && (is_lead || has_english_letters(game.section));
                   }});
  return is_english && play == wanted;
}

}  // namespace pgnlint::rewrite
