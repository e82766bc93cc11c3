#include "lint/single_position.hpp"

#include "chess/fen.hpp"
#include "reader/read_move.hpp"
#include "rules/judge_move.hpp"
#include "rules/movetext.hpp"
#include "rules/setup.hpp"
#include "variants/variants.hpp"

namespace pgnlint::lint {

SinglePosition judge_fen(std::string_view fen, const Settings& settings, const FaultSink& sink) {
  Game game{.section = {.kind = reader::SectionKind::game, .text = fen.substr(0, reader::max_game_bytes)}};
  const std::string_view trimmed = trim(game.section.text);
  Reporter reporter(game.section, settings.rules, sink);
  reporter.run([&] { set_up_from_fen(game, Span::of(trimmed, fen), settings.variant, FenKind::alone, reporter); });
  if (game.start) return {game.variant, game.start, true};
  const reader::FenRecord record = reader::read_fen(trimmed);
  if (!record.board_is_read) return {};
  return {game.variant, chess::position_from(record, *game.rules, game.variant == Variant::chess960), false};
}

std::optional<chess::Move> judge_move(Variant variant, const chess::Position& position, std::string_view move,
                                      const Settings& settings, const FaultSink& sink) {
  move = move.substr(0, reader::max_game_bytes);
  const Token whole{.span = Span::of(trim(move), move), .kind = TokenKind::unreadable};
  const Game game{.section = {.kind = reader::SectionKind::game,
                              .text = move,
                              .following = " ",  // A bad move here is no sign of a cut file.
                              .tokens = {&whole, 1},
                              .language = settings.language},
                  .variant = variant,
                  .rules = &variants::rules_of(variant),
                  .start = position};
  const MoveSite site{game, position, without_annotation(move, whole.span)};
  const auto written = reader::read_move(site.text(), site.language());
  const Reading reading = written ? interpret(site.rules(), position, *written, site.language()) : Reading{};
  Reporter reporter(game.section, settings.rules, sink);
  reporter.run([&] {
    if (reading.move) {
      play_and_judge(site, reading, reporter);
    } else if (written) {
      report_failed_move(site, reading, reporter);
    } else {
      report_unreadable(game.section, 0, reporter);
    }
  });
  return reading.move;
}

}  // namespace pgnlint::lint
