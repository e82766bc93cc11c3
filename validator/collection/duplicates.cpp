#include "collection/duplicates.hpp"

#include <algorithm>

#include "collection/names.hpp"
#include "collection/spelling.hpp"

namespace pgnlint::collection {
namespace {

// A line that very many have played is then told apart by its players, and next by more, so that no search is long.
constexpr std::size_t most_games_under_key = 32;
constexpr std::uint32_t no_game = UINT32_MAX;

/// Adds what tells apart the games that have filled so many keys.
void narrow(Digest& digest, const PlaySketch& play, std::size_t full_keys) {
  for (const std::string& name : play.players) {
    const Surname surname = Surname::of(name);
    digest.add(surname.first_word).add(surname.last_word);
  }
  if (full_keys < 2) return;
  add_to(digest, play.occasion.value_or(Occasion()));
  if (full_keys < 3) return;
  digest.add(play.players[0]).add(play.players[1]).add(index_of(play.result));
}

bool may_share_occasion(const PlaySketch& play, const KeptGame& game) {
  return !play.occasion || !game.occasion || may_be_one(*play.occasion, *game.occasion);
}

bool has_same_players(const PlaySketch& play, const KeptGame& game) {
  const Cuts cuts = play.occasion ? Cuts::marked : Cuts::any;
  return may_name_one_player(play.players[0], game.players[0], cuts) &&
         may_name_one_player(play.players[1], game.players[1], cuts);
}

/// Many repeat a short game, so its round must be known too.
bool has_respelled_players(const PlaySketch& play, const KeptGame& game) {
  return (!play.occasion || (play.round != 0 && play.round == game.head.round && !play.plies.empty())) &&
         may_spell_one_player(play.players[0], game.players[0]) &&
         may_spell_one_player(play.players[1], game.players[1]);
}

Match as_same_moves(const PlaySketch& play, const KeptGame& game) {
  Match match = game.as_match(Comparison::same_moves);
  match.has_other_colors =
      may_name_one_player(play.players[0], game.players[1]) && may_name_one_player(play.players[1], game.players[0]);
  return match;
}

}  // namespace

KeptGame Duplicates::with_learned(std::uint32_t number, KeptGame game) const {
  if (const auto learned = learned_.find(number); learned != learned_.end()) {
    game.players = {learned->second.players[0], learned->second.players[1]};
    game.occasion = learned->second.occasion;
  }
  return game;
}

void Duplicates::learn_from_copy(std::uint32_t number, const KeptGame& game, const PlaySketch& copy) {
  const auto fuller = [&](std::size_t side) {
    return copy.players[side].size() > game.players[side].size() ? copy.players[side] : std::string(game.players[side]);
  };
  Learned learned{{fuller(0), fuller(1)}, game.occasion};
  if (learned.occasion && copy.occasion) fill_in(*learned.occasion, *copy.occasion);
  if (learned.players[0] != game.players[0] || learned.players[1] != game.players[1] ||
      learned.occasion != game.occasion)
    learned_[number] = std::move(learned);
}

Duplicates::Verdict Duplicates::compare(const PlaySketch& play, Place place, bool wants_spellings, KeptGames& games) {
  std::uint32_t first = no_game;
  std::uint32_t respelled = no_game;
  std::uint32_t copy = no_game;
  std::uint32_t holder = no_game;  // Of its result too.
  Digest digest = play.moves;
  for (std::size_t full_keys = 1;; ++full_keys) {
    std::size_t count = 0;
    by_moves_.for_each(digest.key(), [&](std::uint32_t number) {
      const KeptGame game = with_learned(number, games[number]);
      if (game.head.moves != KeptGame::bits_of(play.moves)) return;
      ++count;
      first = std::min(first, number);
      if (!may_share_occasion(play, game)) return;
      if (has_same_players(play, game)) {
        copy = std::min(copy, number);
        if (play.result == Result::unknown || play.result == game.head.result) holder = std::min(holder, number);
      } else if (wants_spellings && number < respelled && has_respelled_players(play, game)) {
        respelled = number;
      }
    });
    if (count < most_games_under_key || holder != no_game) break;
    narrow(digest, play, full_keys);
  }

  Verdict verdict;
  if (holder != no_game) {
    learn_from_copy(holder, with_learned(holder, games[holder]), play);
  } else {
    by_moves_.add(digest.key(), verdict.number.emplace(games.add(play, place)));
  }
  if (copy != no_game) {
    verdict.twin = games[copy].as_match(Comparison::same_game);
  } else if (respelled != no_game) {
    verdict.twin = games[respelled].as_match(Comparison::near_copy);
  } else if (first != no_game && play.is_long) {
    verdict.twin = as_same_moves(play, games[first]);
  }
  return verdict;
}

}  // namespace pgnlint::collection
