#include "collection/seats.hpp"

namespace pgnlint::collection {
namespace {

Key key_in_round(const Seat& seat, std::uint64_t what) { return Digest().add(seat.round).add(what).key(); }

/// The earlier entry of this sitting. Without one, this becomes it.
template <typename Entry>
const Entry* find_or_enter(KeyedList<Entry>& list, const Key& key, const Entry& entry) {
  Entry* earlier = list.find(key);
  if (earlier != nullptr && is_same_sitting(earlier->day, entry.day)) return earlier;
  (earlier != nullptr ? *earlier : list.add(key, entry)) = entry;
  return nullptr;
}

}  // namespace

bool Seats::next_game_repeats_pair(const Seating& seating) {
  return seating.next.round == seating.seat.round &&
         pairs_.find(key_in_round(seating.next, seating.next.pair)) != nullptr;
}

std::optional<Match> Seats::compare_pair(const Pair& pair, const Seating& seating, Event& event) {
  const Pair* earlier = find_or_enter(pairs_, key_in_round(seating.seat, seating.seat.pair), pair);
  std::uint32_t& pairs = pairs_in_rounds_[key_in_round(seating.seat, 0)];
  if (earlier == nullptr) {
    ++pairs;
    return std::nullopt;
  }
  const Match match{.kind = Comparison::same_pair,
                    .place = earlier->place,
                    .result = earlier->result,
                    .has_other_colors = earlier->white != pair.white,
                    .has_other_moves = earlier->moves != pair.moves};
  if (!match.has_other_colors && !match.has_other_moves && match.result == pair.result) return std::nullopt;  // A copy.

  constexpr std::uint32_t pairs_of_a_habit = 3;
  const bool has_habit_of_one_game = pairs >= pairs_of_a_habit && 2 * event.shared_boards < pairs;
  const bool has_same_play = !match.has_other_moves && (seating.has_moves || match.result == pair.result);
  const bool looks_reentered =
      earlier->subround == pair.subround && earlier->day == pair.day && (!match.has_other_colors || has_same_play);
  const bool goes_on = next_game_repeats_pair(seating) && (!looks_reentered || seating.next.pair == seating.seat.pair);
  event.has_matches = event.has_matches || goes_on || !(looks_reentered || has_habit_of_one_game);
  return event.has_matches ? std::nullopt : std::optional(match);
}

std::optional<Match> Seats::compare_board(const Board& board, const Seating& seating, Event& event) {
  const Board* earlier = find_or_enter(boards_, key_in_round(seating.seat, seating.seat.board), board);
  if (earlier == nullptr) ++event.boards;
  if (earlier == nullptr || earlier->surnames == board.surnames) return std::nullopt;
  const bool is_usual = 2 * event.shared_boards++ >= event.boards;
  const bool has_third_game = seating.next.round == seating.seat.round && seating.next.board == seating.seat.board;
  const bool counts_games = !seating.has_board_tag && (event.has_matches || next_game_repeats_pair(seating));
  if (is_usual || has_third_game || counts_games) return std::nullopt;
  return Match{.kind = Comparison::same_board, .place = earlier->place};
}

void Seats::compare(const Pairing& pairing, const Seating& seating, const PlaySketch& play, Place place,
                    std::vector<Match>& matches) {
  if (seating.seat.round == 0) return;
  Event& event = events_[pairing.event.key()];
  event.has_matches = event.has_matches || seating.is_in_match;
  const auto& [white, black] = pairing.players;
  if (auto match = compare_pair({place, white.name, play.moves.value(), seating.subround, pairing.day, play.result},
                                seating, event))
    return matches.push_back(std::move(*match));
  if (seating.seat.board == 0) return;
  if (auto match =
          compare_board({place, white.surname.last_word + black.surname.last_word, pairing.day}, seating, event))
    matches.push_back(std::move(*match));
}

}  // namespace pgnlint::collection
