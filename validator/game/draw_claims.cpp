#include "game/draw_claims.hpp"

#include <algorithm>
#include <map>

#include "chess/legal_moves.hpp"
#include "chess/position_key.hpp"

namespace pgnlint::game {
namespace {

using chess::Move;
using chess::Position;

/// The legal moves that lead to a position that passes the test, with `played` in front if it is one.
template <typename Test>
std::vector<Move> moves_into(const chess::Rules& rules, const Position& position, std::optional<Move> played,
                             Test test) {
  std::vector<Move> moves = legal_moves(rules, position);
  std::erase_if(moves, [&](Move move) { return !test(rules.after(position, move)); });
  std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return move == played; });
  return moves;
}

class Repetitions {
 public:
  explicit Repetitions(const chess::Rules& rules) : rules_(rules) {}

  void reach(const Position& position, std::uint32_t plies) {
    if (position.halfmove_clock == 0 && !rules_.traits().has_drops) {
      plies_by_key_.clear();
      has_repeated_ = false;
    }
    std::vector<std::uint32_t>& all = plies_by_key_[key_of(rules_, position)];
    all.push_back(plies);
    has_repeated_ = has_repeated_ || all.size() > 1;
  }

  std::optional<DrawClaim> claim_in(const Position& position, std::uint32_t plies, std::optional<Move> played) const {
    if (!has_repeated_) return std::nullopt;
    if (const auto all = plies_of(position); all.size() > 2)
      return DrawClaim{plies, position, {}, {all.end() - 3, all.end() - 1}};
    const std::vector<Move> moves =
        moves_into(rules_, position, played, [&](const Position& next) { return plies_of(next).size() > 1; });
    if (moves.empty()) return std::nullopt;
    const auto all = plies_of(rules_.after(position, moves.front()));
    return DrawClaim{plies, position, moves, {all.end() - 2, all.end()}};
  }

 private:
  std::span<const std::uint32_t> plies_of(const Position& position) const {
    const auto found = plies_by_key_.find(key_of(rules_, position));
    return found != plies_by_key_.end() ? found->second : std::span<const std::uint32_t>();
  }

  const chess::Rules& rules_;
  std::map<chess::PositionKey, std::vector<std::uint32_t>> plies_by_key_;
  bool has_repeated_ = false;
};

class FiftyMoves {
 public:
  explicit FiftyMoves(const chess::Rules& rules) : rules_(rules) {}

  static void reach(const Position& /*position*/, std::uint32_t /*plies*/) {}

  std::optional<DrawClaim> claim_in(const Position& position, std::uint32_t plies, std::optional<Move> played) const {
    // A mate or a stalemate ends the game first.
    const auto completes = [&](const Position& each) {
      return each.halfmove_clock >= plies_in_50_moves && has_legal_move(rules_, each);
    };
    if (position.halfmove_clock + 1 < plies_in_50_moves || !rules_.traits().has_move_count_draw) return std::nullopt;
    if (completes(position)) return DrawClaim{plies, position};
    const std::vector<Move> moves = moves_into(rules_, position, played, completes);
    return moves.empty() ? std::nullopt : std::optional(DrawClaim{plies, position, moves});
  }

 private:
  const chess::Rules& rules_;
};

template <typename Law>
DrawClaims claims_by(const Game& game) {
  Law law(*game.rules);
  DrawClaims claims;
  Position position = *game.start;
  law.reach(position, 0);
  for (const Ply ply : game.plies) {
    if (ply.depth != 0) continue;
    if (!claims.first) claims.first = law.claim_in(position, ply.number - 1, ply.move);
    game.rules->play(position, ply.move);
    law.reach(position, ply.number);
  }
  claims.at_end = law.claim_in(position, game.main_line_plies, std::nullopt);
  if (!claims.first) claims.first = claims.at_end;
  return claims;
}

}  // namespace

DrawClaims claims_by_repetition(const Game& game) { return claims_by<Repetitions>(game); }
DrawClaims claims_by_fifty_moves(const Game& game) { return claims_by<FiftyMoves>(game); }

}  // namespace pgnlint::game
