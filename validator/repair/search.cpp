#include "repair/search.hpp"

#include <algorithm>

#include "chess/legal_moves.hpp"
#include "chess/sound_move.hpp"
#include "repair/likelihood.hpp"

namespace pgnlint::repair {
namespace {

using namespace chess;

constexpr std::size_t furthest_back = 400;
constexpr std::size_t most_offered = 3;
constexpr std::size_t most_weighed = 24;  // Weighing a line's moves costs twenty times as much as playing them.
// A repair that leaves a second fault, or one that rests on little, must explain this many more plies.
constexpr std::size_t convincing_plies = 10;
constexpr double second_fault = 14;
constexpr double each_unexplained_ply = 0.4;
constexpr double most_mark_cost = 20;
// What a repair may cost: a plain slip is always worth offering, and each later ply that it explains earns more.
constexpr double plain_slip = 7;
constexpr double each_explained_ply = 1.5;
constexpr double widest_gap_to_best = 7;

class Search {
 public:
  Search(const WrittenLine& line, std::int64_t& budget)
      : line_(line),
        budget_(budget),
        is_standard_(&line.rules == &standard_rules()),
        first_(line.sound - std::min(line.sound, furthest_back)) {}

  std::vector<Repair> run() {
    if (!replay_sound_part()) return {};
    const std::size_t evidence = line_.moves.size() - line_.sound;
    backwards([this](std::size_t at) { try_small_slips(at); });
    if (evidence > 2 && !has_repair_cheaper_than(cost::left_out - 2))
      backwards([this](std::size_t at) { try_lost_ply(at); });
    if (evidence > convincing_plies && !has_repair_cheaper_than(cost::any_other_move)) {
      backwards([this](std::size_t at) { try_other_moves(at, true); });
      if (!has_repair_cheaper_than(cost::pair_left_out + 2)) backwards([this](std::size_t at) { try_lost_pair(at); });
    }
    return best();
  }

 private:
  struct Milestone {
    Position position;  // Before the move.
    double marks_cost;  // Of the moves before it.
    Move move{};
  };

  const Milestone& before(std::size_t at) const { return milestones_[at - first_]; }

  template <typename Try>
  void backwards(Try attempt) {
    for (std::size_t at = line_.sound + 1; at-- > first_ && budget_ > 0;) attempt(at);
  }

  bool has_repair_cheaper_than(double limit) const {
    return std::any_of(found_.begin(), found_.end(),
                       [&](const Repair& repair) { return repair.cost - before(line_.sound).marks_cost < limit; });
  }

  std::optional<Move> play(Position& position, const WrittenMove& written, double& marks_cost) {
    --budget_;
    if (is_standard_ && written.deviations.empty() && written.unknown_letter.length == 0) {
      const Bitboard origin = play_if_sound(position, written.san);
      if (origin.any()) return Move{MoveKind::ordinary, written.san.role, origin.first(), written.san.to};
    }
    budget_ -= 3;
    const game::Reading reading = game::interpret(line_.rules, position, written, line_.language);
    if (!reading.move) return std::nullopt;
    San standard = unmarked_san(line_.rules, position, *reading.move);
    line_.rules.play(position, *reading.move);
    standard.mark = mark_for(line_.rules, position);
    if (!written.deviations.has(Deviation::long_algebraic)) marks_cost += cost::of_marks(reading.written.san, standard);
    return reading.move;
  }

  bool replay_sound_part() {
    Position position = line_.start;
    double marks_cost = 0;
    for (std::size_t at = 0; at <= line_.sound; ++at) {
      if (at >= first_) milestones_.push_back({position, marks_cost});
      if (at == line_.sound) break;
      const auto move = play(position, line_.moves[at], marks_cost);
      if (!move) return false;
      if (at >= first_) milestones_.back().move = *move;
    }
    // A writer who leaves out marks anyway must not make every repair look bad.
    marks_allowance_ =
        most_mark_cost + marks_cost * static_cast<double>(line_.moves.size()) / static_cast<double>(line_.sound + 1);
    return true;
  }

  /// Plays the line as repaired, and shows `observe` each move with the position after it. Returns the reach.
  template <typename Observe>
  std::size_t follow(std::size_t at, std::size_t removed, std::span<const WrittenMove> inserted, double& marks_cost,
                     Observe observe) {
    Position position = before(at).position;
    for (const WrittenMove& written : inserted) {
      const auto move = play(position, written, marks_cost);
      if (!move) return 0;
      observe(*move, position);
    }
    std::size_t reach = at + removed;
    for (; reach < line_.moves.size(); ++reach) {
      const auto move = play(position, line_.moves[reach], marks_cost);
      if (!move) break;
      observe(*move, position);
    }
    return reach;
  }

  void consider(Slip slip, std::size_t at, std::size_t removed, std::initializer_list<WrittenMove> inserted,
                double slip_cost) {
    double marks_cost = before(at).marks_cost;
    const std::size_t reach =
        follow(at, removed, inserted, marks_cost, [](Move /*move*/, const Position& /*after*/) {});
    const std::size_t unexplained = line_.moves.size() - reach;
    if (reach <= line_.sound || marks_cost > marks_allowance_) return;
    if (unexplained > 0 && (reach <= line_.sound + convincing_plies || slip_cost >= cost::any_other_move)) return;
    const double earned = plain_slip + each_explained_ply * static_cast<double>(reach - line_.sound - 1);
    if (slip_cost + marks_cost - before(line_.sound).marks_cost > earned) return;
    const double rest_cost =
        unexplained == 0 ? 0 : second_fault + each_unexplained_ply * static_cast<double>(unexplained);
    found_.push_back({slip, at, removed, inserted, reach, slip_cost + marks_cost + rest_cost});
  }

  WrittenMove spelled(const Position& position, Move move) {
    budget_ -= 3;
    return {.san = to_san(line_.rules, position, move), .names_role = move.role != Role::pawn};
  }

  std::vector<Move> moves_in(const Position& position) {
    std::vector<Move> moves = legal_moves(line_.rules, position);
    budget_ -= static_cast<std::int64_t>(moves.size());
    return moves;
  }

  void try_other_moves(std::size_t at, bool unlike_written) {
    const Milestone& here = before(at);
    San written = game::interpret(line_.rules, here.position, line_.moves[at], line_.language).written.san;
    const bool is_long = line_.moves[at].deviations.has(Deviation::long_algebraic);
    for (const Move move : moves_in(here.position)) {
      if (move == here.move || (!unlike_written && move.role != written.role && move.to != written.to)) continue;
      const WrittenMove played = spelled(here.position, move);
      San compared = played.san;
      if (is_long)
        compared = {compared.form,        compared.role,   Origin(move.from), compared.to,
                    compared.promoted_to, written.capture, written.mark};
      const double slip = cost::of_slip(written, compared);
      if ((slip >= cost::any_other_move) != unlike_written) continue;
      compared.origin = written.origin;
      consider(Slip::miswritten, at, 1, {played}, slip + cost::of_marks(written, compared));
    }
  }

  void try_small_slips(std::size_t at) {
    try_other_moves(at, false);
    const std::span<const WrittenMove> next = std::span(line_.moves).subspan(at);
    const auto repeats = [&](std::size_t ahead, std::size_t back) {
      return at >= back && next[ahead].san == line_.moves[at + ahead - back].san;
    };
    if (repeats(0, 1) || repeats(0, 2)) consider(Slip::written_twice, at, 1, {}, cost::written_twice);
    if (next.size() > 1 && repeats(0, 2) && repeats(1, 2))
      consider(Slip::written_twice, at, 2, {}, cost::written_twice);
    if (next.size() > 1) consider(Slip::swapped, at, 2, {next[1], next[0]}, cost::swapped);
    if (next.size() > 2) consider(Slip::swapped, at, 3, {next[2], next[1], next[0]}, cost::swapped);
    if (next.size() > 3) consider(Slip::swapped, at, 4, {next[2], next[3], next[0], next[1]}, cost::pairs_swapped);
  }

  void try_lost_ply(std::size_t at) {
    const Position& position = before(at).position;
    for (const Move move : moves_in(position))
      consider(Slip::left_out, at, 0, {spelled(position, move)}, cost::left_out);
    consider(Slip::never_played, at, 1, {}, cost::never_played);
  }

  // One of the two must be the move that makes the failed one possible: by its piece, or to or from its square.
  void try_lost_pair(std::size_t at) {
    const San& failed = line_.moves[line_.sound].san;
    const auto matters = [&](Move move) {
      return move.role == failed.role || move.to == failed.to || move.from == failed.to || failed.is_castling();
    };
    const Position& position = before(at).position;
    for (const Move move : moves_in(position)) {
      const WrittenMove first = spelled(position, move);
      const Position after = line_.rules.after(position, move);
      for (const Move reply : moves_in(after)) {
        if (budget_ > 0 && (matters(move) || matters(reply)))
          consider(Slip::left_out, at, 0, {first, spelled(after, reply)}, cost::pair_left_out);
      }
    }
  }

  /// Adds how well the moves are played, from `from` on.
  void weigh(Repair& repair, std::size_t from) {
    std::size_t plies = repair.at - from;
    for (std::size_t at = from; at < repair.at; ++at)
      repair.cost += cost::of_choice(before(at).position, before(at).move);
    Position position = before(repair.at).position;
    double ignored = 0;
    follow(repair.at, repair.removed, repair.inserted, ignored, [&](Move move, const Position& after) {
      repair.cost += cost::of_choice(position, move);
      position = after;
      ++plies;
    });
    budget_ -= 20 * static_cast<std::int64_t>(plies);
  }

  std::vector<Repair> best() {
    const auto rank = [this] {
      std::stable_sort(found_.begin(), found_.end(), [](const Repair& a, const Repair& b) { return a.cost < b.cost; });
    };
    rank();
    found_.resize(std::min(found_.size(), most_weighed));
    if (found_.size() > 1 && line_.rules.traits().kings == Kings::one_each) {  // Elsewhere material counts otherwise.
      const std::size_t from = std::min_element(found_.begin(), found_.end(), [](const Repair& a, const Repair& b) {
                                 return a.at < b.at;
                               })->at;
      for (Repair& repair : found_) weigh(repair, from);
      rank();
    }
    found_.resize(std::min(found_.size(), most_offered));
    while (!found_.empty() && found_.back().cost > found_.front().cost + widest_gap_to_best) found_.pop_back();
    return std::move(found_);
  }

  const WrittenLine& line_;
  std::int64_t& budget_;
  bool is_standard_;
  std::size_t first_;
  std::vector<Milestone> milestones_;
  double marks_allowance_ = 0;
  std::vector<Repair> found_;
};

}  // namespace

std::vector<Repair> search_repairs(const WrittenLine& line, std::int64_t& budget) { return Search(line, budget).run(); }

}  // namespace pgnlint::repair
