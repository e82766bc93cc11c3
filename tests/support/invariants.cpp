#include "support/invariants.hpp"

#include <set>

#include "annotations/clocks.hpp"
#include "annotations/scores.hpp"
#include "annotations/time_control.hpp"
#include "game/analysis.hpp"
#include "game/events.hpp"
#include "game/walk.hpp"
#include "reader/read_move.hpp"
#include "rewrite/formatter.hpp"
#include "rules/catalogue.hpp"
#include "support/content.hpp"
#include "support/shared_linter.hpp"
#include "support/standard_first.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::tests {
namespace {

using findings::Fault;
using lint::JudgedGame;

bool is_printable_utf8(const std::string& text) { return text::printable(text) == text; }

/// Whether an invalid game, which `fmt` copies, may read as it does only because of how the text after it is laid out:
/// a broken tag looks ahead, and so does junk up to the end of its line.
bool hangs_on_next_text(const JudgedGame& game) {
  const reader::Section& section = game.section;
  if (game.is_valid || section.ends_file()) return false;
  const auto looks_ahead = [&](const Token& token) {
    const bool is_junk = token.kind == TokenKind::cut_tag || token.kind == TokenKind::unreadable ||
                         token.kind == TokenKind::extra_result;
    return is_junk && (!is_line_end(section.text.back()) ||
                       section.text_of(token).find_first_of("[\"]") != std::string_view::npos);
  };
  return std::any_of(section.tags.begin(), section.tags.end(), [](const Tag& tag) { return !tag.faults.empty(); }) ||
         std::any_of(section.tokens.begin(), section.tokens.end(), looks_ahead);
}

/// Each rule that a game breaks where no safe fix mends it, with the game's number. The lack of a `*` is no evidence.
std::set<std::string> evidence_in(std::string_view text, Scope scope) {
  std::set<std::string> found;
  std::set<std::string> of_section;
  const auto take_fault = [&](const Fault& fault, const JudgedGame& game) {
    if (!fault.edits.empty() && fault.safety == findings::Safety::safe) return;
    const bool lacks_result = fault.rule->name == "missing-result" || fault.rule->name == "empty-game";
    if (!lacks_result || game.result != Result::unknown || game.outcome.may_lack_its_rest)
      of_section.insert(text::phrase("{} in game {}", fault.rule->name, game.number));
  };
  const auto take_section = [&](const JudgedGame& game) {
    if (scope == Scope::all || (game.is_game() && (game.is_valid || game.outcome.is_cut_short)))
      found.merge(of_section);
    of_section.clear();
  };
  shared_linter().lint({text}, {.suggest_repairs = false}, {take_fault, take_section});
  return found;
}

Scope scope_for(std::string_view text) {
  Scope scope = Scope::all;
  shared_linter().lint({text}, {.suggest_repairs = false}, {.on_section = [&](const JudgedGame& game) {
                         if (hangs_on_next_text(game)) scope = Scope::valid_games;
                       }});
  return scope;
}

}  // namespace

rewrite::Play play_of(std::string_view text, const lint::Settings& settings) {
  rewrite::Play play;
  shared_linter().lint({text}, settings, {.on_section = [&](const JudgedGame& game) { play.add(game); }});
  return play;
}

std::string fixed(std::string_view text, const lint::Settings& settings, bool unsafe_too) {
  rewrite::Fixer fixer(settings, unsafe_too ? findings::Safety::lossy : findings::Safety::safe);
  std::string result;
  lint::Linter& linter = shared_linter();
  const auto fix = [&](lint::RecordLoan record) {
    const std::string_view original = record->section.text;
    const auto mended = fixer.finish(std::move(record));
    result += mended ? mended->text() : original;
  };
  linter.lint({text}, settings, {[&](const Fault& fault, const JudgedGame& /*game*/) { fixer.take(fault); }, fix});
  return result;
}

namespace {

struct FormattedText {
  std::string text;
  bool has_refused;
};

FormattedText format_each_section(std::string_view text, const lint::Settings& settings,
                                  rewrite::FormatOptions options) {
  rewrite::Formatter formatter(settings, options);
  std::string result;
  bool has_refused = false;
  lint::Linter& linter = shared_linter();
  const auto format = [&](lint::RecordLoan record) {
    const std::string_view original = record->section.text;
    const bool is_game = record->is_game();
    const auto [state, kept] = formatter.format(std::move(record));
    has_refused = has_refused || (is_game && state == rewrite::Formatted::State::refused);
    const std::string_view written = kept.value_or("");
    if (written != original && !written.empty() && !result.empty() && !is_line_end(result.back())) result += '\n';
    result += written;
  };
  linter.lint({text}, settings, {.on_section = format});
  return {result, has_refused};
}

}  // namespace

std::optional<std::string> formatted(std::string_view text, const lint::Settings& settings,
                                     rewrite::FormatOptions options) {
  const FormattedText result = format_each_section(text, settings, options);
  return result.has_refused ? std::nullopt : std::optional(result.text);
}

std::string evidence_erased_by_fmt(std::string_view text) {
  const Scope scope = scope_for(text);
  // One that hangs on another may go with it.
  const std::set<std::string> unmended = evidence_in(fixed(text, {.suggest_repairs = false}), scope);
  const std::set<std::string> kept = evidence_in(format_each_section(text, {}, {}).text, scope);
  for (const std::string& fault : evidence_in(text, scope)) {
    if (unmended.contains(fault) && !kept.contains(fault)) return fault;
  }
  return "";
}

std::string content_changed_by_fix(std::string_view text) {
  const lint::Settings settings{.suggest_repairs = false};
  const Scope scope = scope_for(text);
  return difference(content_of(text, settings, scope), content_of(fixed(text, settings), settings, scope));
}

std::string broken_promise(std::string_view text, lint::Format format) {
  lint::Settings settings{.format = format};
  rules::switch_rules(settings.rules, {"all"}, {});
  lint::Linter& linter = shared_linter();
  text::Locator locator(text, 0, {});
  std::string broken;
  std::size_t last_offset = 0;
  const auto check_fault = [&](const Fault& fault, const JudgedGame& game) {
    if (game.offset + fault.span.offset < last_offset) broken = "findings come in file order";
    last_offset = game.offset + fault.span.offset;
    if (fault.span.end() > game.section.text.size()) broken = "a finding lies in its section";
    const Finding finding = to_finding(fault, game.section.text, game.offset, locator);
    if (!is_printable_utf8(finding.message) ||
        !std::all_of(finding.notes.begin(), finding.notes.end(), is_printable_utf8))
      broken = "messages are printable";
    if (finding.message.size() > 4000) broken = "messages are short";
  };
  // Behind a lost `}`, a game is one only while its first brace is a `{`.
  bool may_refuse = false;
  Scope scope = Scope::all;
  const auto check_moves = [&](const JudgedGame& game) {
    if (hangs_on_next_text(game)) scope = Scope::valid_games;
    may_refuse = may_refuse || game.section.ends_in_comment() || scope != Scope::all ||
                 rewrite::has_comment_in_broken_tag(game.section);
    annotations::read_time_control(game.tags.raw_value(game::TagName::time_control));
    walk(game, true, [&](const game::Step& step) {
      const MoveAnalysis analysis = game::analyze(*game.rules, step.before, step.ply.move);
      if (!reader::read_move(analysis.san, english())) broken = "a move's own SAN can be read";
      if (step.after != game.rules->after(step.before, step.ply.move)) broken = "the walk plays each move in full";
      if (game.is_spelled_right && game.text_of(game.span_of(step.ply)) != analysis.san)
        broken = "what is spelled right is SAN";
      game::MoveNotes annotations;
      annotations.read(game, &step.ply);
      annotations::ClockReader(game.section, game.tags.raw_value(game::TagName::time_control))
          .seconds_left(annotations.comment);
      annotations::evaluation_in(annotations.comment, step.before.turn);
    });
  };
  linter.lint({text}, settings, {check_fault, check_moves});
  settings.suggest_repairs = false;
  const auto play = play_of(text, settings);
  if (play_of(fixed(text, settings), settings) != play) return "safe fixes keep the play";
  lint::Settings keeping = settings;  // The unsafe fixes of these two are meant to change it.
  rules::switch_rules(keeping.rules, {}, {"wrong-result", "result-signal-move"});
  if (play_of(fixed(text, keeping, true), settings) != play) return "all other fixes keep the play";
  if (is_standard(text, format)) {
    if (const std::string departure = departure_from_standard(text, format); !departure.empty())
      return "the standard comes first: " + departure;
  }
  if (format != lint::Format::pgn) return broken;
  if (const std::string erased = evidence_erased_by_fmt(text); !erased.empty())
    return "fmt keeps the evidence: " + erased;
  if (const std::string change = content_changed_by_fix(text); !change.empty())
    return "fixes keep the content: " + change;
  const std::optional<std::string> laid_out = formatted(text, settings, {.has_unsafe_fixes = text.size() % 2 == 1});
  if (!laid_out) return may_refuse ? broken : "fmt rewrites every valid game";
  using enum writer::Strippable;
  const std::array<writer::Stripped, 3> strippings{{{commands, nags}, {comments}, {variations}}};
  if (!may_refuse &&
      !formatted(text, settings, {strippings[text.size() % strippings.size()], text.size() % 2 == 0, true}))
    return "fmt strips every valid game";
  const std::string change = difference(content_of(text, settings, scope), content_of(*laid_out, settings, scope));
  return change.empty() ? broken : "fmt keeps the content: " + change;
}

}  // namespace pgnlint::tests
