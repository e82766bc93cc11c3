#include "collection/duplicates.hpp"

#include "game/occasion.hpp"
#include "text/tag_values.hpp"
#include "variants/variants.hpp"

namespace pgnlint::collection {
namespace {

using game::TagName;

// Players repeat a short game, as a draw by agreement or a trap.
constexpr std::uint32_t plies_of_unique_game = 40;
constexpr std::uint32_t plies_of_unique_moves = 60;
// A line that very many have played is then told apart by its players, and next by its day, so that no search is long.
constexpr std::size_t most_games_under_key = 32;

/// From 1 to `most`.
std::uint64_t round_part(std::string_view text, std::uint64_t most) {
  while (text.starts_with('0')) text.remove_prefix(1);
  const std::uint64_t digest = digest_of_words(text);
  if (digest == 0) return 0;
  return (is_digit(text.front()) && is_digit(text.back()) ? move_number_value(text) : digest) % most + 1;
}

void add_occasion(const game::Game& game, Billing& billing) {
  const std::string_view round = trim(game.tags.raw_value(TagName::round));
  const std::size_t period = std::min(round.find('.'), round.size());
  billing.round = round_part(round.substr(0, period), UINT16_MAX) & UINT16_MAX;
  billing.subround = round_part(round.substr(std::min(period + 1, round.size())), UINT8_MAX) & UINT8_MAX;
  game::Date date = date_in(game, TagName::date);
  if (!date.has_exact_year) date = date_in(game, TagName::utc_date);
  if (date.has_exact_year) billing.year = date.year & 0xFFFU;
  billing.month = date.month & 0xFU;
  billing.day = date.day & 0x1FU;
  // Two players meet many times on one day online, and no round tells those games apart.
  const TagName time_tag = game.tags.find(TagName::utc_time) != nullptr ? TagName::utc_time : TagName::time;
  const std::string_view time = game.tags.raw_value(time_tag);
  if (!text::is_time_of_day(time)) return;
  const auto part = [&](std::size_t at) { return move_number_value(time.substr(at)); };
  billing.second = ((part(0) * 60 + part(3)) * 60 + part(6) + 1) & 0x1FFFFU;
}

Digest digest_of_moves(const game::Game& game, bool counts_variations) {
  static const std::uint64_t usual_start =
      key_of(chess::standard_rules(), variants::start_position(Variant::standard)).low;
  Digest digest;
  digest.add(game.fen || game.variant != Variant::standard ? key_of(*game.rules, *game.start).low : usual_start);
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

bool is_same_game(const Billing& one, const Billing& other) {
  const auto agree = [](std::uint64_t a, std::uint64_t b) { return a == b || a == 0 || b == 0; };
  return one.white.fits(other.white) && one.black.fits(other.black) && agree(one.year, other.year) &&
         agree(one.month, other.month) && agree(one.day, other.day) && agree(one.second, other.second) &&
         agree(one.round, other.round) && agree(one.subround, other.subround);
}

bool is_before(Place one, Place other) {
  return one.file != other.file ? one.file < other.file : one.line < other.line;
}

}  // namespace

bool has_players(const game::Game& game) {
  return Surname::of(game.tags.raw_value(TagName::white)).is_known() ||
         Surname::of(game.tags.raw_value(TagName::black)).is_known();
}

PlaySketch sketch_play(const game::Game& game) {
  PlaySketch play{
      .billing = {Surname::of(game.tags.raw_value(TagName::white)), Surname::of(game.tags.raw_value(TagName::black))},
      .is_long = game.main_line_plies >= plies_of_unique_moves};
  play.billing.result = index_of(game.result) & 3U;
  if (game.main_line_plies < plies_of_unique_game) add_occasion(game, play.billing);
  // The chapters of a book may differ only in their variations.
  play.moves = digest_of_moves(game, !play.billing.has_players());
  // All that tells two forfeits apart is their players.
  if (game.main_line_plies == 0) {
    for (const TagName player : {TagName::white, TagName::black})
      play.moves.add(digest_of_words(game.tags.raw_value(player)));
  }
  return play;
}

std::optional<Match> Duplicates::compare(const PlaySketch& play, Place place) {
  const Billing& billing = play.billing;
  const Seen* copy = nullptr;
  const Seen* first = nullptr;
  Digest digest = play.moves;
  for (bool has_names = false;; has_names = true) {
    std::size_t count = 0;
    games_.for_each(digest.key(), [&](const Seen& seen) {
      ++count;
      if (first == nullptr || is_before(seen.place, first->place)) first = &seen;
      if ((copy == nullptr || is_before(seen.place, copy->place)) && is_same_game(billing, seen.billing)) copy = &seen;
    });
    if (count < most_games_under_key || copy != nullptr) break;
    digest.add(billing.white.as_number()).add(billing.black.as_number());
    if (has_names)
      digest.add(billing.round)
          .add(billing.subround)
          .add(billing.year)
          .add(billing.month)
          .add(billing.day)
          .add(billing.second);
  }
  if (copy != nullptr) return Match{.place = copy->place, .result = static_cast<Result>(copy->billing.result)};
  games_.add(digest.key(), {billing, place});
  if (first == nullptr || !play.is_long) return std::nullopt;
  return Match{
      .kind = Comparison::same_moves,
      .place = first->place,
      .has_other_colors = billing.white.fits(first->billing.black) && billing.black.fits(first->billing.white)};
}

}  // namespace pgnlint::collection
