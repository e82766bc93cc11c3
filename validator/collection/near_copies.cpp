#include "collection/near_copies.hpp"

#include <algorithm>
#include <bitset>

#include "collection/spelling.hpp"
#include "text/slips.hpp"

namespace pgnlint::collection {
namespace {

// So that no search is long.
constexpr std::size_t most_games_under_hash = 32;
constexpr std::size_t last_plies = 12;
constexpr std::size_t fewest_plies_of_partial_copy = 10;
constexpr std::size_t fewest_plies_of_near_copy = 20;

Key key_of_hash(std::uint64_t hash) { return Digest().add(hash).key(); }

/// The fewer plies two games share, the more their tags must vouch that they are one.
bool may_be_one_game(const PlaySketch& play, const KeptGame& game) {
  const std::size_t plies = std::min(play.plies.size(), game.plies.size());
  const bool has_same_year = play.year == game.head.year || play.year == 0 || game.head.year == 0;
  const bool has_same_round = play.round != 0 && play.round == game.head.round;
  return plies >= plies_of_unique_moves || (has_same_year && (plies >= plies_of_unique_game || has_same_round));
}

/// Holds one game's plies against those of many others.
class PlyComparison {
 public:
  PlyComparison(const PlaySketch& play, Comparisons wanted) : play_(play), wanted_(wanted) {}

  std::optional<Match> with(const KeptGame& game) {
    const std::string_view ours = play_.plies;
    const std::string_view theirs = game.plies;
    const std::size_t shorter = std::min(ours.size(), theirs.size());
    const std::size_t surplus = std::max(ours.size(), theirs.size()) - shorter;
    const auto shared = static_cast<std::size_t>(
        std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).first - ours.begin());
    const bool is_partial = shared == shorter && surplus > 0 && wanted_.has(Comparison::partial_copy);
    if (game.head.moves == KeptGame::bits_of(play_.moves) ||
        shorter < (is_partial ? fewest_plies_of_partial_copy : fewest_plies_of_near_copy))
      return std::nullopt;
    if (!is_partial && (surplus > most_unlike_plies || has_many_new_plies(theirs.substr(shared)))) return std::nullopt;
    const std::size_t unlike = is_partial ? surplus : text::slips_between(ours, theirs, most_unlike_plies);
    if ((!is_partial && unlike > most_unlike_plies) || !may_be_one_game(play_, game) ||
        !may_spell_one_player(play_.players[0], game.players[0]) ||
        !may_spell_one_player(play_.players[1], game.players[1]))
      return std::nullopt;

    Match match = game.as_match(is_partial ? Comparison::partial_copy : Comparison::near_copy);
    match.ply = static_cast<std::uint32_t>(shared);
    match.unlike_plies = static_cast<std::uint32_t>(std::max<std::size_t>(unlike, 1));  // Two moves may have one code.
    if (shared < theirs.size()) match.ply_code = theirs[shared];
    return match;
  }

 private:
  /// A quick way to turn most games down.
  bool has_many_new_plies(std::string_view plies) {
    if (our_codes_.none()) {
      for (const char code : play_.plies) our_codes_[static_cast<unsigned char>(code)] = true;
    }
    std::size_t count = 0;
    return std::any_of(plies.begin(), plies.end(), [&](char code) {
      return !our_codes_[static_cast<unsigned char>(code)] && ++count > most_unlike_plies;
    });
  }

  const PlaySketch& play_;
  Comparisons wanted_;
  std::bitset<256> our_codes_;
};

bool is_nearer(const Match& one, const Match& other) {
  return one.unlike_plies != other.unlike_plies ? one.unlike_plies < other.unlike_plies
                                                : is_before(one.place, other.place);
}

}  // namespace

NearCopies::Hashes NearCopies::hashes_of(const PlaySketch& play) {
  const std::string_view plies = play.plies;
  if (plies.size() < fewest_plies_of_partial_copy) return {};
  Digest surnames = play.start;
  Digest their_starts = play.start;  // Many pairs play one line, and a slip is seldom at the start of a name.
  for (const std::string& name : play.players) {
    const std::string sound = sound_of_surname(name);
    surnames.add(sound);
    their_starts.add(
        std::string_view(sound).substr(0, std::any_of(sound.begin(), sound.end(), is_digit) ? sound.size() : 2));
  }
  Hashes hashes{.players = surnames.value()};
  if (plies.size() >= plies_of_unique_game)
    hashes.first_plies = their_starts.add(plies.substr(0, plies_of_unique_game)).value();
  if (plies.size() >= fewest_plies_of_near_copy)
    hashes.last_plies = surnames.add(plies.substr(plies.size() - last_plies)).value();
  return hashes;
}

void NearCopies::expect(const Hashes& hashes) const {
  index_.expect(key_of_hash(hashes.first_plies));
  index_.expect(key_of_hash(hashes.players));
}

std::optional<Match> NearCopies::compare(const PlaySketch& play, const Hashes& hashes, std::uint32_t number,
                                         Comparisons wanted, const KeptGames& games) {
  PlyComparison comparison(play, wanted);
  std::optional<Match> nearest;
  const auto enter = [&](std::uint64_t hash) {
    if (hash == 0) return true;
    std::size_t count = 0;
    index_.for_each(key_of_hash(hash), [&](std::uint32_t earlier) {
      ++count;
      std::optional<Match> match = comparison.with(games[earlier]);
      if (match && (!nearest || is_nearer(*match, *nearest))) nearest = std::move(match);
    });
    if (count < most_games_under_hash) index_.add(key_of_hash(hash), number);
    return count < most_games_under_hash;
  };
  enter(hashes.first_plies);
  if (!enter(hashes.players)) enter(hashes.last_plies);
  return nearest;
}

}  // namespace pgnlint::collection
