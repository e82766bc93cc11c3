#include "pgnlint/pgn.hpp"

#include <stdexcept>

#include "collection/ledger.hpp"
#include "game/analysis.hpp"
#include "game/walk.hpp"
#include "lint/file_kind.hpp"
#include "lint/linter.hpp"
#include "lint/sketcher.hpp"
#include "rules/across_games.hpp"
#include "rules/catalogue.hpp"
#include "rules/file.hpp"
#include "rules/required_tags.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace pgnlint {
namespace {

lint::Settings settings_from(const Options& options) {
  lint::Settings settings{.language = find_language(options.language),
                          .replay = {.variant = options.variant, .ignore_variations = options.ignore_variations},
                          .suggest_repairs = options.suggestions};
  if (settings.language == nullptr)
    throw std::invalid_argument("unknown language " + text::backticked(options.language));
  rules::require_tags(settings.rules, options.require_tags);
  rules::switch_rules(settings.rules, options.enable, options.disable);
  settings.rules.options().side = options.side;
  if (rules::lacks_side(settings.rules)) throw std::invalid_argument("`repertoire-conflict` needs `side`");
  return settings;
}

Game public_game(const lint::JudgedGame& game) {
  Game copy{.valid = game.is_valid, .result = std::string(to_string(game.result))};
  for (const Tag& tag : game.section.tags) {
    copy.tags.emplace_back(text::to_utf8(game::proper_tag_name(tag, game.section.text)),
                           text::to_utf8(tag_value(tag, game.section.text)));
  }
  if (game.start) copy.start_fen = to_fen(*game.rules, *game.start);
  walk(game, false,
       [&](const game::Step& step) { copy.moves.push_back(game::analyze(*game.rules, step.before, step.ply.move)); });
  return copy;
}

std::vector<collection::Match> matches_in(std::string_view pgn, lint::Settings settings, lint::Linter& linter) {
  std::vector<collection::Match> matches;
  if (!settings.rules.compares_games()) return matches;
  settings.suggest_repairs = false;
  const lint::Sketcher sketcher(settings.rules);
  const lint::Passage passage{pgn};
  text::Locator locator(pgn, 0, {});
  collection::Sketches sketches;
  collection::Ledger ledger;
  ledger.begin_file("");
  linter.lint(passage, settings, {.on_section = [&](const lint::JudgedGame& game) {
                sketches.clear();
                sketcher.add(game, passage, 0, locator, sketches);
                ledger.enter(sketches, matches);
              }});
  return matches;
}

Replay read_all(std::string_view pgn, const Options& options, bool keep_games) {
  const lint::Settings settings = settings_from(options);
  const std::size_t mark_bytes = pgn.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  pgn.remove_prefix(mark_bytes);
  Replay replay;
  text::Locator locator(pgn, 0, {}, mark_bytes);
  lint::Linter linter;
  if (const auto kind = text::wide_encoding_of(pgn) ? "UTF-16 or UTF-32 text, which must be converted to UTF-8"
                                                    : lint::foreign_kind_of(pgn, "", settings, true, linter.reader())) {
    const findings::Fault fault = rules::not_pgn_fault(*kind);
    if (settings.rules.has(*fault.rule)) replay.findings.push_back(to_finding(fault, pgn, 0, locator));
    return replay;
  }
  const auto add_finding = [&](const findings::Fault& fault, const lint::JudgedGame& game) {
    replay.findings.push_back(to_finding(fault, game.section.text, game.offset, locator));
    if (game.is_game()) replay.findings.back().game = game.number;
  };
  const auto add_game = [&](const lint::JudgedGame& game) {
    if (game.is_game() && keep_games) replay.games.push_back(public_game(game));
  };
  const std::vector<collection::Match> matches = matches_in(pgn, settings, linter);
  linter.lint({.text = pgn, .matches = matches}, settings, {add_finding, add_game});
  return replay;
}

}  // namespace

std::vector<Finding> check(std::string_view pgn, const Options& options) {
  return read_all(pgn, options, false).findings;
}

Replay replay(std::string_view pgn, const Options& options) { return read_all(pgn, options, true); }

}  // namespace pgnlint
