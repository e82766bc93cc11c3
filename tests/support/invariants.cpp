#include "support/invariants.hpp"

#include "game/analysis.hpp"
#include "game/annotations.hpp"
#include "game/clocks.hpp"
#include "game/scores.hpp"
#include "game/walk.hpp"
#include "reader/read_move.hpp"
#include "rewrite/formatter.hpp"
#include "rules/catalogue.hpp"
#include "support/content.hpp"
#include "support/standard_first.hpp"
#include "text/unicode.hpp"

namespace pgnlint::tests {
namespace {

using findings::Fault;
using lint::JudgedGame;

bool is_printable_utf8(const std::string& text) { return text::printable(text) == text; }

}  // namespace

std::string fixed(std::string_view text, const lint::Settings& settings, bool unsafe_too) {
  rewrite::Fixer fixer(settings, unsafe_too ? findings::Safety::lossy : findings::Safety::safe);
  std::string result;
  lint::Linter().lint({text}, settings,
                      {.on_fault = [&](const Fault& fault, const JudgedGame& /*game*/) { fixer.take(fault); },
                       .on_section =
                           [&](const JudgedGame& game) {
                             const auto mended = fixer.finish(game);
                             result += mended ? mended->text : game.section.text;
                           }});
  return result;
}

std::optional<std::string> formatted(std::string_view text, const lint::Settings& settings) {
  rewrite::Formatter formatter(settings);
  std::string result;
  bool has_refused = false;
  const auto format = [&](const JudgedGame& game) {
    const auto laid_out = game.is_valid ? formatter.format(game) : std::string(game.section.text);
    has_refused = has_refused || !laid_out;
    if (game.is_valid && laid_out && !laid_out->empty() && !result.empty() && !is_line_end(result.back()))
      result += '\n';
    result += laid_out.value_or("");
  };
  lint::Linter().lint({text}, settings, {.on_section = format});
  return has_refused ? std::nullopt : std::optional(result);
}

std::string broken_promise(std::string_view text, lint::Format format) {
  lint::Settings settings{.format = format};
  rules::switch_rules(settings.rules, {"all"}, {});
  lint::Linter linter;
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
  const auto check_moves = [&](const JudgedGame& game) {
    walk(game, true, [&](const game::Step& step) {
      const MoveAnalysis analysis = game::analyze(*game.rules, step.before, step.ply.move);
      if (!reader::read_move(analysis.san, english())) broken = "a move's own SAN can be read";
      const std::string comment = annotations_after(game, &step.ply).comment.value_or("");
      game::clock_seconds(comment);
      game::evaluation_in(comment, step.before.turn);
    });
  };
  linter.lint({text}, settings, {check_fault, check_moves});
  settings.suggest_repairs = false;
  if (rewrite::play_of(fixed(text, settings, true), settings, linter) != rewrite::play_of(text, settings, linter))
    return "fixes keep the play";
  if (is_standard(text, format)) {
    if (const std::string departure = departure_from_standard(text, format); !departure.empty())
      return "the standard comes first: " + departure;
  }
  if (format != lint::Format::pgn) return broken;
  const std::optional<std::string> laid_out = formatted(text, settings);
  if (!laid_out) return "fmt rewrites every valid game";
  const std::string change = difference(content_of(text, settings), content_of(*laid_out, settings));
  return change.empty() ? broken : "fmt keeps the content: " + change;
}

}  // namespace pgnlint::tests
