#include "repair/beam.hpp"

#include <bit>

#include "chess/position_key.hpp"
#include "repair/outlook.hpp"
#include "repair/slip_weights.hpp"

namespace pgnlint::repair {
namespace {

using namespace chess;

constexpr std::size_t tries_per_place = 3;
constexpr std::size_t tries_for_unread_word = 12;
constexpr std::size_t places_per_lost_ply = 48;  // It takes a try of every move, so few lines may have one.
constexpr Cost widest_margin = 2200;
constexpr Cost optimism = 50;  // The percentage of a slip's cost that its outlook is expected to repay.
constexpr Cost wariness = 12;
constexpr Cost weight_of_wariness = 2;

/// The end of one or more lines.
struct Node {
  Position position;
  LastMoves last{};
  Cost cost = 0;
  Cost handicap = 0;  // How far it is behind the most promising line.
  Lattice::Junction junction = Lattice::start;
};

/// A line's cost with all of its outlook, and with a small part. The outlook overrates a slip that is yet to come,
/// which the first would have mended ahead of time at any price. So a line stays if it does well by either.
struct Standing {
  Cost hopeful = impossible / 16;
  Cost wary = impossible / 16;
};

Standing standing_of(Cost cost, Cost outlook) { return {cost + outlook, cost + outlook / wariness}; }

/// A step that has not been played yet.
struct Attempt {
  Cost promise;  // The handicap that it is expected to get.
  std::uint32_t parent;
  Cost cost;
  Decision step;
  std::uint32_t child = 0;
};

class Beam {
 public:
  Beam(const Rules& rules, std::span<const Column> columns, std::size_t width)
      : rules_(rules), columns_(columns), width_(width), chooser_(rules), outlook_(columns) {}

  Lattice run(const Position& start) {
    nodes_.push_back({start});
    leaders_ = standing_of(0, outlook_.from(start.board, start.turn, 0, impossible));
    for (; column_ < columns_.size(); ++column_) {
      add_lost_plies();
      read_column();
    }
    for (const Node& node : nodes_) lattice_.add_end(node.junction);
    return std::move(lattice_);
  }

 private:
  void attempt(std::size_t parent, Decision::Kind kind, const Choice& choice, Cost slip_cost) {
    if (slip_cost >= impossible) return;
    const Cost promise = nodes_[parent].handicap + choice.cost + slip_cost * (100 - optimism) / 100;
    if (promise >= bar_) return;
    const Decision step{kind, choice.move, static_cast<std::uint16_t>(column_), static_cast<std::int16_t>(slip_cost)};
    attempts_.push_back({promise, static_cast<std::uint32_t>(parent), choice.cost + slip_cost, step});
  }

  void read_column() {
    const Column& column = columns_[column_];
    const std::size_t tries = width_ * (column.says_little() ? tries_for_unread_word : tries_per_place);
    begin_attempts();
    for (std::size_t i = 0; i < nodes_.size() && nodes_[i].handicap < bar_; ++i) {
      const Node& node = nodes_[i];
      for (const Choice& choice : chooser_.choices_in(node.position, node.last))
        attempt(i, Decision::Kind::played, choice, column.of_move(node.position, node.last, choice));
      if (const Choice pass{.cost = slip::pass}; !node.position.in_check)
        attempt(i, Decision::Kind::played, pass, column.of_move(node.position, node.last, pass));
      attempt(i, Decision::Kind::not_played, {}, column.of_no_move());
      if (attempts_.size() >= 2 * tries) keep_attempts(tries);
    }
    keep_attempts(tries);
    play_attempts();
    leaders_ =
        judge_children([&](const Node& child, Cost most) { return outlook_after_column(child.position, most); }, {});
    std::vector<Node> kept = keep_children(width_, widest_margin);
    nodes_.swap(kept);
  }

  /// Halfway through a row that is written twice, the other side seems to be on move.
  Cost outlook_after_column(const Position& position, Cost most) const {
    const std::size_t next = column_ + 1;
    const Cost as_written = outlook_.from(position.board, position.turn, next, most);
    if (next == columns_.size() || columns_[next].of_no_move() > slip::rest_of_row_written_twice) return as_written;
    return std::min(as_written,
                    columns_[next].of_no_move() + outlook_.from(position.board, position.turn, next + 1, most));
  }

  /// One ply, and then its reply. The first is judged also as if that reply changed nothing.
  void add_lost_plies() {
    const Cost slip_cost = columns_[column_].of_lost_ply();
    const std::size_t parents =
        slip_cost == 0 ? (width_ + 3) / 4 : (width_ + places_per_lost_ply - 1) / places_per_lost_ply;
    const Cost bar = nodes_.size() == width_ ? nodes_.back().handicap : widest_margin;
    const std::size_t before = nodes_.size();
    std::size_t first = 0;
    for (const bool is_reply : {false, true}) {
      begin_attempts();
      for (std::size_t i = first; i < std::min(first + parents, nodes_.size()); ++i) {
        const Cost of_reply = slip_cost / 2 + (nodes_[i].position.turn == Color::white ? slip::pair_across_rows : 0);
        for (const Choice& choice : chooser_.choices_in(nodes_[i].position, nodes_[i].last))
          attempt(i, Decision::Kind::not_written, choice, is_reply ? of_reply : slip_cost);
      }
      play_attempts();
      judge_children(
          [&](const Node& child, Cost most) {
            const Position& position = child.position;
            const Cost alone = outlook_.from(position.board, position.turn, column_, most);
            return is_reply ? alone
                            : std::min(alone, outlook_.from(position.board, opponent(position.turn), column_,
                                                            std::min(alone, most)) +
                                                  slip_cost / 2);
          },
          leaders_);
      first = nodes_.size();
      for (const Node& child : keep_children(2 * parents, bar)) nodes_.push_back(child);
    }
    if (nodes_.size() > before)
      std::stable_sort(nodes_.begin(), nodes_.end(),
                       [](const Node& a, const Node& b) { return a.handicap < b.handicap; });
  }

  void begin_attempts() {
    attempts_.clear();
    bar_ = widest_margin;
  }

  /// The order of those that stay is kept, so no library's way of sorting shows in a result.
  void keep_attempts(std::size_t most) {
    if (attempts_.size() <= most) return;
    promises_.clear();
    for (const Attempt& each : attempts_) promises_.push_back(each.promise);
    std::nth_element(promises_.begin(), promises_.begin() + static_cast<std::ptrdiff_t>(most - 1), promises_.end());
    bar_ = promises_[most - 1];
    auto ties = static_cast<std::ptrdiff_t>(most) -
                std::count_if(promises_.begin(), promises_.end(), [&](Cost promise) { return promise < bar_; });
    std::size_t kept = 0;
    for (const Attempt& each : attempts_) {
      if (each.promise < bar_ || (each.promise == bar_ && ties-- > 0)) attempts_[kept++] = each;
    }
    attempts_.resize(kept);
  }

  /// Attempts that reach one position get one child.
  void play_attempts() {
    children_.clear();
    slots_.assign(std::bit_ceil(2 * attempts_.size() + 1), {});
    for (Attempt& each : attempts_) {
      const Node& parent = nodes_[each.parent];
      Node child = parent;
      if (each.step.kind != Decision::Kind::not_played) {
        child.last = parent.last.after(parent.position, each.step.move);
        rules_.play(child.position, each.step.move);
      }
      const Cost of_mark =
          each.step.kind == Decision::Kind::played ? columns_[column_].of_mark(rules_, child.position) : 0;
      each.cost += of_mark;
      each.step.slip_cost = static_cast<std::int16_t>(each.step.slip_cost + of_mark);
      child.cost += each.cost;
      each.child = merge(child);
    }
  }

  std::uint32_t merge(const Node& child) {
    const std::uint64_t key = key_of(rules_, child.position).low | 1U;
    std::size_t at = key >> 32U & (slots_.size() - 1);
    while (slots_[at].key != 0 && slots_[at].key != key) at = (at + 1) & (slots_.size() - 1);
    Slot& slot = slots_[at];
    if (slot.key == 0) {
      slot = {key, static_cast<std::uint32_t>(children_.size())};
      children_.push_back(child);
    } else if (child.cost < children_[slot.child].cost) {
      children_[slot.child] = child;
    }
    return slot.child;
  }

  template <typename OutlookOf>
  Standing judge_children(OutlookOf outlook_of, Standing leaders) {
    standings_.clear();
    for (const Node& child : children_) {
      const Cost most = std::max(leaders.hopeful + widest_margin - child.cost,
                                 (leaders.wary + widest_margin / weight_of_wariness - child.cost) * wariness);
      const Standing& standing =
          standings_.emplace_back(standing_of(child.cost, most > 0 ? outlook_of(child, most) : 0));
      leaders = {std::min(leaders.hopeful, standing.hopeful), std::min(leaders.wary, standing.wary)};
    }
    for (std::size_t i = 0; i < children_.size(); ++i)
      children_[i].handicap =
          std::min(standings_[i].hopeful - leaders.hopeful, (standings_[i].wary - leaders.wary) * weight_of_wariness);
    return leaders;
  }

  /// The best ones, in their order. They enter the lattice.
  std::vector<Node> keep_children(std::size_t most, Cost bar) {
    std::vector<std::pair<Cost, std::uint32_t>> ranking;
    for (std::uint32_t i = 0; i < children_.size(); ++i) {
      ranking.emplace_back(children_[i].handicap, i);
      children_[i].junction = Lattice::start;
    }
    std::sort(ranking.begin(), ranking.end());
    std::vector<Node> kept;
    for (const auto& [handicap, child] : ranking) {
      if (kept.size() == most || handicap >= bar) break;
      children_[child].junction = lattice_.add_junction();
      kept.push_back(children_[child]);
    }
    for (const Attempt& each : attempts_) {
      const Lattice::Junction to = children_[each.child].junction;
      if (to != Lattice::start) lattice_.add_step(nodes_[each.parent].junction, to, each.cost, each.step);
    }
    return kept;
  }

  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t child = 0;
  };

  const Rules& rules_;
  std::span<const Column> columns_;
  std::size_t width_;
  Chooser chooser_;
  Outlook outlook_;
  Lattice lattice_;
  std::size_t column_ = 0;
  Standing leaders_;
  std::vector<Node> nodes_;  // The most promising first.
  std::vector<Attempt> attempts_;
  Cost bar_ = impossible;  // No attempt is made with a promise as high as this.
  std::vector<Cost> promises_;
  std::vector<Node> children_;
  std::vector<Standing> standings_;  // Of the children.
  std::vector<Slot> slots_;
};

}  // namespace

Lattice search_beam(const Rules& rules, const Position& start, std::span<const Column> columns, std::size_t width) {
  return Beam(rules, columns, width).run(start);
}

}  // namespace pgnlint::repair
