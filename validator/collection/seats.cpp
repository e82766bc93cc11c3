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

/// Whether a pair's second entry in a round is a game of its own, as in a match.
bool Seats::is_later_game(const Pair& earlier, const Pair& pair, const Seating& seating, const Event& event) {
  const bool has_same_colors = earlier.white == pair.white;
  const bool has_same_moves = earlier.moves == pair.moves && (seating.has_moves || earlier.result == pair.result);
  if (has_same_colors && has_same_moves) return false;
  const bool has_other_clocks =
      earlier.time_control != pair.time_control && earlier.time_control != 0 && pair.time_control != 0;
  if (event.has_matches(seating) || has_other_clocks) return true;
  // One that looks entered twice is taken so, unless a third follows.
  if (earlier.subround == pair.subround && earlier.day == pair.day && (has_same_colors || has_same_moves))
    return next_game_repeats_pair(seating) && seating.next.pair == seating.seat.pair;
  // Any other must stand alone among pairs that play once.
  constexpr std::uint32_t fewest_pairs = 3;
  const std::uint32_t pairs = pairs_in_rounds_[key_in_round(seating.seat, 0)];
  return pairs < fewest_pairs || 2 * event.shared_boards >= pairs || next_game_repeats_pair(seating);
}

std::optional<Match> Seats::compare_pair(const Pair& pair, const Seating& seating, Event& event) {
  const Pair* earlier = find_or_enter(pairs_, key_in_round(seating.seat, seating.seat.pair), pair);
  if (earlier == nullptr) {
    ++event.pairs;
    ++pairs_in_rounds_[key_in_round(seating.seat, 0)];
    return std::nullopt;
  }
  const Match match{.kind = Comparison::same_pair,
                    .place = earlier->place,
                    .result = earlier->result,
                    .has_other_colors = earlier->white != pair.white,
                    .has_other_moves = earlier->moves != pair.moves};
  if (!match.has_other_colors && !match.has_other_moves && match.result == pair.result) return std::nullopt;  // A copy.
  if (!is_later_game(*earlier, pair, seating, event)) return match;
  ++event.later_games;
  return std::nullopt;
}

std::optional<Match> Seats::compare_board(const Board& board, const Seating& seating, Event& event) {
  const Board* earlier = find_or_enter(boards_, key_in_round(seating.seat, seating.seat.board), board);
  if (earlier == nullptr) ++event.boards;
  if (earlier == nullptr || earlier->surnames == board.surnames) return std::nullopt;
  const bool is_usual = 2 * event.shared_boards++ >= event.boards;
  const bool has_third_game = seating.next.round == seating.seat.round && seating.next.board == seating.seat.board;
  const bool counts_games = !seating.has_board_tag && (event.has_matches(seating) || next_game_repeats_pair(seating));
  if (is_usual || has_third_game || counts_games) return std::nullopt;
  return Match{.kind = Comparison::same_board, .place = earlier->place};
}

void Seats::compare(const Pairing& pairing, const Seating& seating, const PlaySketch& play, Place place,
                    std::vector<Match>& matches) {
  if (seating.seat.round == 0) return;
  Event& event = events_[pairing.event.key()];
  const auto& [white, black] = pairing.players;
  if (auto match = compare_pair(
          {place, white.name, play.moves.value(), seating.subround, seating.time_control, pairing.day, play.result},
          seating, event))
    return matches.push_back(std::move(*match));
  if (seating.seat.board == 0) return;
  if (auto match =
          compare_board({place, white.surname.last_word + black.surname.last_word, pairing.day}, seating, event))
    matches.push_back(std::move(*match));
}

}  // namespace pgnlint::collection
