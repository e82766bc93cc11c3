#include "repair/outlook.hpp"

#include "chess/san.hpp"

namespace pgnlint::repair {
namespace {

using namespace chess;

constexpr std::size_t horizon = 32;
constexpr Cost unplayable = 450;
constexpr Cost false_capture = 300;

}  // namespace

/// A board without the cells, which is quicker to copy and to change.
class Outlook::Pieces {
 public:
  explicit Pieces(const Board& board) : by_color_{board.pieces(Color::white), board.pieces(Color::black)} {
    for (const Role role : roles) by_role_[index_of(role)] = board.pieces(role);
  }

  Bitboard able_to_meet(const Demand& demand, Color us) const {
    if (by_color_[index_of(us)].has(demand.to)) return {};
    const Bitboard candidates = tables_of(demand.to).origins[index_of(us)][approach_of(demand.role, demand.captures)];
    const Bitboard queening = demand.role == demand.landing_role ? Bitboard() : reach(Role::king, demand.to);
    return unblocked((candidates | queening) & of(us, demand.role) & demand.origins, demand.to, occupied());
  }

  Cost meet(const Demand& demand, Color us) {
    if (demand.castles) return castle(*demand.castles, us);
    Bitboard origins = able_to_meet(demand, us);
    const bool takes = by_color_[index_of(opponent(us))].has(demand.to);
    if (origins.empty() || (takes && demand.role == Role::pawn && !demand.captures)) {
      force(demand, us);
      return unplayable;
    }
    // Of two pieces, the one stays that the next word needs.
    if (origins.several() && !demand.next_origins.has(demand.to) && (origins & ~demand.next_origins).any())
      origins &= ~demand.next_origins;
    Cost cost = takes == demand.captures ? 0 : false_capture;
    if (cost != 0 && demand.role == Role::pawn) {
      const Square passed(demand.to.file(), origins.first().rank());
      cost = relative(us, demand.to.rank()) == Rank::sixth && of(opponent(us), Role::pawn).has(passed) ? 0 : unplayable;
      if (cost == 0) clear(Bitboard(passed));
    }
    move(us, Bitboard(origins.first()), demand.landing_role, demand.to);
    return cost;
  }

 private:
  Bitboard occupied() const { return by_color_[0] | by_color_[1]; }
  Bitboard of(Color color, Role role) const { return by_color_[index_of(color)] & by_role_[index_of(role)]; }

  void clear(Bitboard squares) {
    for (Bitboard& each : by_role_) each &= ~squares;
    for (Bitboard& each : by_color_) each &= ~squares;
  }
  void move(Color us, Bitboard origin, Role role, Square to) {
    clear(origin | Bitboard(to));
    by_role_[index_of(role)] |= Bitboard(to);
    by_color_[index_of(us)] |= Bitboard(to);
  }

  void force(const Demand& demand, Color us) {
    const Bitboard named = of(us, demand.role) & demand.origins;
    if (named.empty() || by_color_[index_of(us)].has(demand.to)) return;
    const auto apart = [&](Square from) {
      const int files = static_cast<int>(index_of(from.file()) - index_of(demand.to.file()));
      const int ranks = static_cast<int>(index_of(from.rank()) - index_of(demand.to.rank()));
      return files * files + ranks * ranks;
    };
    Square nearest = named.first();
    for (const Square from : named) nearest = apart(from) < apart(nearest) ? from : nearest;
    move(us, Bitboard(nearest), demand.landing_role, demand.to);
  }

  Cost castle(Wing wing, Color us) {
    const Rank home = relative(us, Rank::first);
    const Bitboard kings = of(us, Role::king) & Bitboard(home);
    const Bitboard rooks = of(us, Role::rook) & Bitboard(home);
    if (kings.empty() || rooks.empty()) return unplayable;
    const Move castling{MoveKind::castling, Role::king, kings.first(),
                        wing == Wing::kingside ? rooks.last() : rooks.first()};
    if (castling.wing() != wing) return unplayable;
    const bool is_blocked = (between(castling.from, castling.to) & occupied()).any();
    move(us, kings | Bitboard(castling.to), Role::king, castling.destination());
    move(us, {}, Role::rook, castling.rook_destination());
    return is_blocked ? unplayable : 0;
  }

  std::array<Bitboard, 2> by_color_;
  std::array<Bitboard, 6> by_role_{};
};

Outlook::Demand Outlook::demand_of(const Clue& clue) {
  if (clue.is_castling())
    return {.is_known = true, .castles = clue.form == MoveForm::kingside_castling ? Wing::kingside : Wing::queenside};
  if (!clue.role || !clue.to() || clue.form == MoveForm::drop) return {};
  const bool promotes = clue.role == Role::pawn && back_ranks.has(*clue.to());
  return {.is_known = true,
          .captures = clue.captures,
          .role = *clue.role,
          .landing_role = promotes ? clue.promoted_to.value_or(Role::queen) : *clue.role,
          .to = *clue.to(),
          .origins = possible_origins(
              {.role = *clue.role, .origin = clue.origin, .to = *clue.to(), .capture = clue.captures})};
}

Outlook::Outlook(std::span<const Column> columns) {
  for (const Column& column : columns) {
    const Word& word = (column.own ? column.own : column.other)->word();
    Ply ply{demand_of(word.clue), column.own && column.other ? demand_of(column.other->word().clue) : Demand()};
    if (!ply.first.is_known) std::swap(ply.first, ply.second);
    ply.changes_side = word.kind != Word::Kind::prose || word.plies_lacking == 0;
    // The numbers tell whose move comes next, whatever is lost or added before them.
    const Word* next = &column == &columns.back() || !(&column + 1)->own ? nullptr : &(&column + 1)->own->word();
    const bool ends_stretch = next == nullptr || next->plies_lacking != word.plies_lacking;
    if (!column.other && word.kind != Word::Kind::prose && ends_stretch && word.plies_lacking.value_or(0) % 2 != 0)
      ply.changes_side = false;
    plies_.push_back(ply);
  }
  std::array<std::array<Bitboard, 6>, 2> next_origins{};
  for (std::size_t i = plies_.size(); i-- > 0;) {
    Demand& demand = plies_[i].first;
    if (!demand.is_known || demand.castles) continue;
    Bitboard& next = next_origins[i % 2][index_of(demand.role)];
    demand.next_origins = next;
    next = reach(demand.role, demand.to) & demand.origins;
  }
}

Cost Outlook::from(const Board& board, Color mover, std::size_t column, Cost most) const {
  Pieces pieces(board);
  Cost cost = 0;
  for (const Ply& ply : std::span(plies_).subspan(column, std::min(horizon, plies_.size() - column))) {
    if (ply.first.is_known) {
      const bool takes_second =
          ply.second.is_known && !ply.first.castles && pieces.able_to_meet(ply.first, mover).empty();
      cost += pieces.meet(takes_second ? ply.second : ply.first, mover);
      if (cost >= most) break;
    }
    if (ply.changes_side) mover = opponent(mover);
  }
  return cost;
}

}  // namespace pgnlint::repair
