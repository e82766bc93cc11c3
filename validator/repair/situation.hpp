#pragma once

#include <algorithm>
#include <cstdlib>

#include "chess/exchange.hpp"
#include "repair/trait_weights.hpp"

namespace pgnlint::repair {

/// What a player remembers. A null move stands for none.
struct LastMoves {
  chess::Move theirs{};
  chess::Move ours{};
  bool they_captured = false;

  LastMoves after(const chess::Position& before, chess::Move move) const {
    return {move, theirs, before.captured_square(move).has_value()};
  }
};

/// What the side to move sees at a glance, in a game with one king each.
class Situation {
 public:
  Situation(const chess::Position& position, const LastMoves& last);

  /// Calls `note(trait, amount)` for a legal move. The search adds up the weights, and the fit learns them.
  template <typename Note>
  void describe(chess::Move move, Note note) const {
    using enum Trait;
    note(moves, 1);
    note(in_opening, is_opening_);
    note(in_ending, is_ending_);
    if (move.kind == chess::MoveKind::castling) return note(castles, 1);
    if (move.kind == chess::MoveKind::promotion) note(move.promoted_to == Role::queen ? queens : underpromotes, 1);
    const bool is_safe = describe_material(move, note);
    describe_threats(move, is_safe, note);
    describe_route(move, note);
    describe_memory(move, note);
  }

 private:
  using Bitboard = chess::Bitboard;

  /// The squares that one side attacks.
  struct Cover {
    Bitboard once{};
    Bitboard twice{};
    std::array<Bitboard, 6> by_lesser_than{};  // By role.
  };

  static Cover cover_of(const chess::Board& board, Color color);
  static int from_edge(unsigned line) { return static_cast<int>(std::min(line, 7 - line)); }
  static int distance(Square one, Square other) {
    const auto apart = [](unsigned a, unsigned b) { return std::abs(static_cast<int>(a) - static_cast<int>(b)); };
    return std::max(apart(index_of(one.file()), index_of(other.file())),
                    apart(index_of(one.rank()), index_of(other.rank())));
  }

  /// Returns whether the move loses nothing.
  template <typename Note>
  bool describe_material(chess::Move move, Note& note) const {
    using enum Trait;
    const chess::Board& board = position_.board;
    const bool takes = board.occupied().has(move.to);
    if (takes) {
      constexpr std::array by_victim{takes_pawn, takes_knight, takes_bishop, takes_rook, takes_queen, takes_queen};
      note(by_victim[index_of(board.role_at(move.to))], 1);
    }
    if (move.kind == chess::MoveKind::en_passant) note(takes_en_passant, 1);
    const bool is_contested = theirs_.once.has(move.to);
    const int gain = takes || is_contested ? chess::exchange_gain(position_, move) : 0;
    if (gain > 0) note(gain == 1 ? wins_pawn : gain <= 3 ? wins_piece : wins_more, 1);
    if (gain < 0) note(gain == -1 ? loses_pawn : gain >= -3 ? loses_piece : loses_more, 1);
    note(lands_under_attack, is_contested && !takes);
    note(leaves_attack, theirs_.once.has(move.from));
    note(flees, threatened_.has(move.from) && gain >= 0);
    note(blocks_check, position_.in_check && !takes);
    return gain >= 0;
  }

  template <typename Note>
  void describe_threats(chess::Move move, bool is_safe, Note& note) const {
    using enum Trait;
    const chess::Board& board = position_.board;
    const Color us = position_.turn;
    const Bitboard seen = chess::attacks_from({us, move.landing_role()}, move.to, board.occupied().without(move.from));
    const Bitboard enemies = seen & board.pieces(opponent(us)).without(their_king_);
    note(is_safe ? checks : checks_at_a_loss, seen.has(their_king_));
    if (!is_safe) return;
    note(attacks_greater, (enemies & greater_than_[index_of(move.role)]).any());
    note(attacks_loose, (enemies & ~theirs_.once).any());
    note(attacks_again, (enemies & theirs_.once & ours_.once).any());
    note(attacks_near_king, (seen & chess::reach(Role::king, their_king_)).any());
    note(guards, (seen & threatened_.without(move.from)).any());
  }

  template <typename Note>
  void describe_route(chess::Move move, Note& note) const {
    using enum Trait;
    const Color us = position_.turn;
    const Rank start = chess::relative(us, move.from.rank());
    const Rank end = chess::relative(us, move.to.rank());
    const int inward = from_edge(index_of(move.to.file())) - from_edge(index_of(move.from.file()));
    const int nearer = distance(move.from, their_king_) - distance(move.to, their_king_);
    note(is_ending_ ? advances_in_ending : advances, static_cast<int>(index_of(end) - index_of(start)));
    note(is_ending_ ? centralizes_in_ending : centralizes, inward);
    note(is_ending_ ? nears_king_in_ending : nears_king, nearer);
    note(central_in_opening, is_opening_ * from_edge(index_of(move.to.file())));
    note(central_rank, from_edge(index_of(end)));
    note(travels, distance(move.from, move.to));
    note(develops, !is_ending_ && start == Rank::first && end != Rank::first);
    note(stays_home, !is_ending_ && end == Rank::first);
    note(goes_to_rim, from_edge(index_of(move.to.file())) == 0);
    note(takes_open_file, open_files_.has(move.to) - open_files_.has(move.from));
    note(leans_on_pawn, ours_.by_lesser_than[index_of(Role::knight)].has(move.to));
    note(leaves_own_king, !is_ending_ && distance(move.from, our_king_) == 1);
    note(gives_up_castling, castlers_.has(move.from));
    note(pushes_passed_pawn, passed_pawns_.has(move.from));
  }

  template <typename Note>
  void describe_memory(chess::Move move, Note& note) const {
    using enum Trait;
    if (last_.theirs.kind != chess::MoveKind::null) {
      note(last_.they_captured ? recaptures : takes_last_mover, move.to == last_.theirs.to);
      note(far_from_their_move, distance(move.to, last_.theirs.to));
      note(meets_last_mover, last_attacked_.has(move.from));
    }
    if (last_.ours.kind == chess::MoveKind::null) return;
    note(moves_again, move.from == last_.ours.to);
    note(goes_back, move.from == last_.ours.to && move.to == last_.ours.from);
    note(uses_vacated_square, move.to == last_.ours.from || chess::between(move.from, move.to).has(last_.ours.from));
  }

  const chess::Position& position_;
  const LastMoves& last_;
  Square our_king_;
  Square their_king_;
  Cover ours_;
  Cover theirs_;
  bool is_opening_;
  bool is_ending_;
  std::array<Bitboard, 6> greater_than_{};  // Pieces, by role.
  Bitboard threatened_;
  Bitboard last_attacked_;
  Bitboard open_files_;  // Without a pawn of ours.
  Bitboard passed_pawns_;
  Bitboard castlers_;
};

}  // namespace pgnlint::repair
