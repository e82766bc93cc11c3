#include "collection/play_sketch.hpp"

#include <vector>

#include "chess/san.hpp"
#include "collection/names.hpp"
#include "game/occasion.hpp"
#include "game/walk.hpp"
#include "variants/variants.hpp"

namespace pgnlint::collection {
namespace {

using game::TagName;

Digest digest_of_start(const game::Game& game) {
  static const std::uint64_t usual_start =
      key_of(chess::standard_rules(), variants::start_position(Variant::standard)).low;
  return Digest().add(game.fen || game.variant != Variant::standard ? key_of(*game.rules, *game.start).low
                                                                    : usual_start);
}

Digest with_moves(Digest digest, const game::Game& game, bool counts_variations) {
  // Two at a time, for each step of the hash must wait for the last.
  const auto add_all = [&digest](std::uint32_t count, auto code_at) {
    for (std::uint32_t i = 1; i < count; i += 2) digest.add(code_at(i - 1) | std::uint64_t{code_at(i)} << 32U);
    return count % 2 == 1 ? digest.add(code_at(count - 1)).add(count) : digest.add(count);
  };
  if (!game.section.has_variations)
    return add_all(game.plies.size(), [&](std::uint32_t index) { return game.plies.move_code(index); });
  std::vector<std::uint32_t> codes;
  for (const game::Ply ply : game.plies) {
    if (ply.depth != 0 && !counts_variations) continue;
    if (ply.depth != 0) codes.push_back(ply.depth);
    codes.push_back(game.plies.move_code(ply.index));
  }
  return add_all(static_cast<std::uint32_t>(codes.size()), [&](std::uint32_t index) { return codes[index]; });
}

}  // namespace

bool has_players(const game::Game& game) {
  return Surname::is_in(game.tags.raw_value(TagName::white)) || Surname::is_in(game.tags.raw_value(TagName::black));
}

PlaySketch sketch_play(const game::Game& game) {
  PlaySketch play{.start = digest_of_start(game),
                  .players = {player_in(game, TagName::white), player_in(game, TagName::black)},
                  .has_players = has_players(game),
                  .result = game.result,
                  .is_long = game.main_line_plies >= plies_of_unique_moves};
  if (game.main_line_plies < plies_of_unique_game) play.occasion = occasion_of(game);
  // The chapters of a book may differ only in their variations.
  play.moves = with_moves(play.start, game, !play.has_players);
  // All that tells two forfeits apart is their players.
  if (game.main_line_plies == 0) {
    for (const TagName player : {TagName::white, TagName::black})
      play.moves.add(digest_of_words(game.tags.raw_value(player)));
  }
  return play;
}

void add_plies(const game::Game& game, PlaySketch& play) {
  if (!play.has_players || game.main_line_plies > UINT16_MAX) return;
  play.plies.resize(game.main_line_plies);
  char* codes = play.plies.data();
  if (game.is_spelled_right) {
    const std::span<const Token> tokens = game.section.tokens;
    for (const game::Ply ply : game.plies) {
      if (ply.depth == 0) *codes++ = ply_code(tokens[ply.token].san);
    }
  } else {
    walk(game, false,
         [&](const game::Step& step) { *codes++ = ply_code(unmarked_san(*game.rules, step.before, step.ply.move)); });
  }
  if (const game::Date date = date_of(game); date.has_exact_year) play.year = date.year;
  const std::string_view round = trim(game.tags.raw_value(TagName::round));
  if (round.empty() || !is_digit(round.front())) return;
  play.round =
      static_cast<std::uint16_t>(Digest().add(game.tags.raw_value(TagName::event)).add(round).value() % UINT16_MAX + 1);
}

}  // namespace pgnlint::collection
