#include "support/invariants.hpp"

#include "game/analysis.hpp"
#include "game/annotations.hpp"
#include "game/walk.hpp"
#include "reader/read_move.hpp"
#include "rewrite/formatter.hpp"
#include "text/unicode.hpp"

namespace pgnlint::tests {
namespace {

using lint::Fault;

bool is_printable_utf8(const std::string& text) { return text::printable(text) == text; }

}  // namespace

std::string fixed(std::string_view text, const lint::Settings& settings, bool unsafe_too) {
  lint::Linter linter;
  lint::Fixer fixer(settings, unsafe_too ? lint::Safety::lossy : lint::Safety::safe);
  std::string result;
  for (std::size_t start = 0; start < text.size(); start += linter.game().section.text.size()) {
    const lint::Game& game = linter.lint(text, start, settings, [&](const Fault& fault) { fixer.take(fault); });
    const auto mended = fixer.finish(game);
    result += mended ? mended->text : game.section.text;
  }
  return result;
}

std::string formatted(std::string_view text, const lint::Settings& settings) {
  lint::Linter linter;
  lint::Formatter formatter(settings);
  std::string result;
  for (std::size_t start = 0; start < text.size(); start += linter.game().section.text.size()) {
    const lint::Game& game = linter.lint(text, start, settings, [](const Fault& /*fault*/) {});
    const auto laid_out = game.is_valid ? formatter.format(game) : std::nullopt;
    result += laid_out ? *laid_out : game.section.text;
  }
  return result;
}

std::string broken_promise(std::string_view text, lint::Format format) {
  lint::Settings settings{.format = format};
  settings.rules.change({"all"}, {});
  lint::Linter linter;
  text::Locator locator(text, 0, {});
  std::string broken;
  std::size_t last_offset = 0;
  for (std::size_t start = 0; start < text.size(); start += linter.game().section.text.size()) {
    const lint::Game& game = linter.lint(text, start, settings, [&](const Fault& fault) {
      const std::string_view section = linter.game().section.text;
      if (start + fault.span.offset < last_offset) broken = "findings come in file order";
      last_offset = start + fault.span.offset;
      if (fault.span.end() > section.size()) broken = "a finding lies in its section";
      const Finding finding = to_finding(fault, section, start, locator);
      if (!is_printable_utf8(finding.message) ||
          !std::all_of(finding.notes.begin(), finding.notes.end(), is_printable_utf8))
        broken = "messages are printable";
      if (finding.message.size() > 4000) broken = "messages are short";
    });
    if (game.section.text.empty()) return "reading makes progress";
    walk(game, true, [&](const lint::Step& step) {
      const MoveAnalysis analysis = lint::analyze(*game.rules, step.before, step.ply.move);
      if (!reader::read_move(analysis.san, english())) broken = "a move's own SAN can be read";
      const std::string comment = annotations_after(game, &step.ply).comment.value_or("");
      lint::clock_seconds(comment);
      lint::evaluation_in(comment, step.before.turn);
    });
  }
  settings.suggest_repairs = false;
  const auto play = [&](std::string_view version) {
    return play_of(version, settings, linter, [](const Fault& /*fault*/, std::size_t /*start*/) {});
  };
  const lint::Play original = play(text);
  if (play(fixed(text, settings, true)) != original) return "fixes keep the play";
  if (format == lint::Format::pgn) formatted(text, settings);
  return broken;
}

}  // namespace pgnlint::tests
