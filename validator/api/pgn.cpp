#include "pgnlint/pgn.hpp"

#include <stdexcept>

#include "game/analysis.hpp"
#include "game/walk.hpp"
#include "lint/linter.hpp"
#include "rules/file.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace pgnlint {
namespace {

lint::Settings settings_from(const Options& options) {
  lint::Settings settings{.language = find_language(options.language),
                          .variant = options.variant,
                          .ignore_variations = options.ignore_variations,
                          .suggest_repairs = options.suggestions};
  if (settings.language == nullptr)
    throw std::invalid_argument("unknown language " + text::backticked(options.language));
  settings.rules.change(options.enable, options.disable);
  return settings;
}

Game public_game(const lint::Game& game) {
  Game copy{.valid = game.is_valid, .result = std::string(to_string(game.result))};
  for (const Tag& tag : game.section.tags) {
    copy.tags.emplace_back(text::to_utf8(lint::proper_tag_name(tag, game.section.text)),
                           text::to_utf8(tag_value(tag, game.section.text)));
  }
  if (game.start) copy.start_fen = to_fen(*game.rules, *game.start);
  walk(game, false,
       [&](const lint::Step& step) { copy.moves.push_back(lint::analyze(*game.rules, step.before, step.ply.move)); });
  return copy;
}

Replay read_all(std::string_view pgn, const Options& options, bool keep_games) {
  const lint::Settings settings = settings_from(options);
  if (pgn.starts_with(byte_order_mark)) pgn.remove_prefix(byte_order_mark.size());
  Replay replay;
  text::Locator locator(pgn, 0, {});
  if (const auto kind = text::wide_encoding_of(pgn) ? "UTF-16 or UTF-32 text, which must be converted to UTF-8"
                                                    : text::foreign_kind_of(pgn, "")) {
    const lint::Fault fault = lint::not_pgn_fault(*kind);
    if (settings.rules.has(*fault.rule)) replay.findings.push_back(to_finding(fault, pgn, 0, locator));
    return replay;
  }
  lint::Linter linter;
  std::uint64_t games = 0;
  for (std::size_t start = 0; start < pgn.size();) {
    const lint::Game& game = linter.lint(pgn, start, settings, [&](const lint::Fault& fault) {
      replay.findings.push_back(to_finding(fault, linter.game().section.text, start, locator));
      if (linter.game().is_game()) replay.findings.back().game = games + 1;
    });
    if (game.is_game()) ++games;
    if (game.is_game() && keep_games) replay.games.push_back(public_game(game));
    start += game.section.text.size();
    if (game.section.text.size() > reader::max_game_bytes)
      start = find_resumption(pgn, start, pgn.size(), settings.format).value_or(pgn.size());
  }
  return replay;
}

}  // namespace

std::vector<Finding> check(std::string_view pgn, const Options& options) {
  return read_all(pgn, options, false).findings;
}

Replay replay(std::string_view pgn, const Options& options) { return read_all(pgn, options, true); }

}  // namespace pgnlint
