#include "collection/pairing.hpp"

#include <algorithm>

#include "annotations/tag_values.hpp"
#include "game/occasion.hpp"

namespace pgnlint::collection {
namespace {

using game::TagName;

bool is_exhibition(std::string_view event) {
  const std::string_view last_word = event.substr(event.find_last_of(' ') + 1);
  return game::mentions(event, "simul") || game::mentions(event, "exhib") || same_ignoring_case(last_word, "sim");
}

/// Whether the event's name or type has one of these words, or a longer one that ends in it.
bool is_called(const game::Game& game, std::initializer_list<std::string_view> words) {
  const Tag* type = find_tag(game, "EventType");
  for (std::string_view name :
       {game.tags.raw_value(TagName::event), type != nullptr ? game.text_of(type->value) : ""}) {
    for (std::string word = take_plain_word(name); !word.empty(); word = take_plain_word(name)) {
      const auto fits = [&](std::string_view each) { return each.size() > 3 ? word.ends_with(each) : word == each; };
      if (std::any_of(words.begin(), words.end(), fits)) return true;
    }
  }
  return false;
}

/// A plain sum would be the same where two names swap a word.
std::uint64_t in_any_order(std::uint64_t one, std::uint64_t other) {
  return Digest().add(std::min(one, other)).add(std::max(one, other)).value();
}

std::uint64_t digest_of_tag(const game::Game& game, std::string_view name) {
  const Tag* tag = find_tag(game, name);
  return tag != nullptr ? digest_of_words(game.text_of(tag->value)) : 0;
}

}  // namespace

std::uint64_t fide_id_of(const game::Game& game, Color color) {
  const Tag* tag = find_tag(game, color == Color::white ? "WhiteFideId" : "BlackFideId");
  const std::string_view id = tag != nullptr ? trim(game.text_of(tag->value)) : "";
  return std::all_of(id.begin(), id.end(), is_digit) ? move_number_value(id) : 0;
}

bool stands_for_nobody(std::string_view name) {
  constexpr std::array<std::string_view, 6> nobodies{"NN", "N.N.", "bye", "not paired", "spielfrei", "exempt"};
  return std::any_of(nobodies.begin(), nobodies.end(),
                     [&](std::string_view each) { return same_ignoring_case(name, each); });
}

Pairing::Player player_of(const game::Game& game, Color color) {
  const std::string_view name = trim(game.tags.raw_value(color == Color::white ? TagName::white : TagName::black));
  return stands_for_nobody(name) ? Pairing::Player() : Pairing::Player{digest_of_words(name), Surname::of(name)};
}

void add_players(const game::Game& game, Pairing& pairing) {
  pairing.players = {player_of(game, Color::white), player_of(game, Color::black)};
}

std::optional<Pairing> sketch_pairing(const game::Game& game) {
  const std::string_view event = trim(game.tags.raw_value(TagName::event));
  const std::string_view round = trim(game.tags.raw_value(TagName::round));
  const bool has_round = !round.empty() && is_digit(round.front());
  const std::uint64_t name = digest_of_words(event);
  if (name == 0 || is_exhibition(event) || is_played_on_screen(game) || (!has_round && game::mentions(event, "arena")))
    return std::nullopt;
  const auto rating = [&](TagName tag) { return annotations::rating_in(game.tags.raw_value(tag)).value_or(0); };
  Pairing pairing{.ratings = {rating(TagName::white_elo), rating(TagName::black_elo)}};
  if (has_round) pairing.round = move_number_value(round);
  const game::Date date = date_of(game);
  if (date.month != 0 && date.day != 0) pairing.day = static_cast<std::uint16_t>(date.month * 61 / 2 + date.day);
  const std::string_view site = game.tags.raw_value(TagName::site);
  const bool is_link = game::mentions(site, "://");  // A broadcast has one for each game.
  pairing.event.add(name).add(is_link ? 0 : digest_of_words(site)).add(date.year);
  for (const std::string_view part : {"Section", "Stage"}) {
    if (const Tag* tag = find_tag(game, part)) pairing.event.add(digest_of_words(game.text_of(tag->value)));
  }
  return pairing;
}

Seating sketch_seating(const game::Game& game, const Pairing& pairing) {
  const auto& [white, black] = pairing.players;
  if (!pairing.round || white.name == 0 || black.name == 0 || white.name == black.name) return {};
  const std::string_view round = trim(game.tags.raw_value(TagName::round));
  const std::string_view after_period = round.substr(std::min(round.find('.'), round.size() - 1) + 1);
  const std::uint64_t board = move_number_value(trim(game.tags.raw_value(TagName::board)));
  Seating seating{.seat = {.round = Digest(pairing.event).add(*pairing.round).value(),
                           .pair = in_any_order(white.name, black.name)},
                  .has_board_tag = board != 0,
                  .time_control = digest_of_phrase(game.tags.raw_value(TagName::time_control)),
                  .has_moves = game.main_line_plies > 0};
  const std::size_t second_period = after_period.find('.');
  if (const std::uint64_t number = move_number_value(after_period); number != 0)
    seating.subround =
        Digest()
            .add(number)
            .add(second_period == std::string_view::npos ? 0
                                                         : move_number_value(after_period.substr(second_period + 1)))
            .value();
  // Each match of two teams has boards of its own, and a lone number after the period may be the match's.
  const std::uint64_t white_team = digest_of_tag(game, "WhiteTeam");
  const std::uint64_t black_team = digest_of_tag(game, "BlackTeam");
  const bool names_teams = white_team != 0 || black_team != 0;
  const bool has_teams = names_teams || is_called(game, {"team", "teams", "olympiad", "ol", "liga", "league", "tch"});
  const bool names_board =
      has_teams ? second_period != std::string_view::npos || (board != 0 && (names_teams || seating.subround != 0))
                : board != 0 || seating.subround != 0;
  if (names_board)
    seating.seat.board = Digest().add(seating.subround).add(board).add(in_any_order(white_team, black_team)).value();
  // Databases write `m` for a match, and `k.o.` for a knockout.
  seating.is_in_match =
      !has_teams && (is_called(game, {"match", "m", "k", "ko", "knockout", "playoff", "tiebreak", "tb"}) ||
                     game::mentions(game.tags.raw_value(TagName::event), "world cup"));
  return seating;
}

}  // namespace pgnlint::collection
